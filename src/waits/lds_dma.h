// The LDS addresses of direct-to-LDS loads and DS instructions, where they are constants.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ir/module.h"

namespace wavehone::waits {

inline bool is_load_to_lds(const isa::Opcode& opcode) {
  return opcode.kinds.has(isa::Kind::load_to_lds) && opcode.memory.kind == isa::AccessKind::load;
}

/// The register with the LDS address of a DS instruction or a direct-to-LDS load, if it has one.
std::optional<mc::Register> lds_base_of(const ir::Instruction& access);

/// From M0 or the address register to the first byte of each element that `access` touches.
SmallVector<std::uint32_t, 2> lds_offsets_of(const ir::Instruction& access);

/// How many consecutive bytes of LDS a direct-to-LDS load fills from one address.
std::uint32_t bytes_filled_by(const ir::Instruction& load, const isa::Target& target);

struct LdsRange {
  [[nodiscard]] bool has(std::uint32_t address) const { return address - first < size; }

  friend bool operator==(LdsRange, LdsRange) = default;

  std::uint32_t first = 0;
  std::uint32_t size = 0;
};

/// Uses constant propagation for the workgroup's first work-item. A single work-item that touches
/// bytes in flight is enough to show a race.
class LdsAddresses {
 public:
  explicit LdsAddresses(const ir::Function& function);

  /// What the direct-to-LDS load at `at` fills. Empty if we cannot tell.
  [[nodiscard]] LdsRange filled_by(ir::Position at) const;
  /// The first byte of each element that the DS instruction at `at` touches, if we can name them.
  [[nodiscard]] SmallVector<std::uint32_t, 2> touched_by(ir::Position at) const;

  /// Whether the function has any direct-to-LDS load. If not, the other queries are invalid.
  [[nodiscard]] bool has_loads() const { return !bases_.empty(); }

 private:
  [[nodiscard]] std::optional<std::uint32_t> base_at(ir::Position at) const {
    return bases_[at.block][at.index];
  }

  const ir::Function& function_;
  /// M0 of each load and the address register of each access. Empty if there is no load.
  std::vector<std::vector<std::optional<std::uint32_t>>> bases_;
};

}  // namespace wavehone::waits
