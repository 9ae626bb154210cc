// The LDS addresses that are plain from a function's code.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ir/module.h"

namespace wavehone::hazards {

bool is_load_to_lds(const isa::Opcode& opcode);

/// Whether a DS instruction reads or writes LDS; some only move data between lanes.
bool accesses_lds(const ir::Instruction& instruction);

/// Follows the values of the workgroup's first work-item through simple integer arithmetic. One
/// work-item that touches bytes in flight is enough to show a fault.
class LdsAddresses {
 public:
  explicit LdsAddresses(const ir::Function& function);

  /// A byte that the DS instruction at `access` touches and the direct-to-LDS `load` fills, if we
  /// can name one.
  [[nodiscard]] std::optional<std::uint32_t> shared_byte(ir::Position load,
                                                         ir::Position access) const;

  /// Whether the function has any direct-to-LDS load. Nothing else may be asked if not.
  [[nodiscard]] bool has_loads() const { return !bases_.empty(); }

 private:
  [[nodiscard]] std::optional<std::uint32_t> base_at(ir::Position at) const {
    return bases_[at.block][at.index];
  }

  const ir::Function& function_;
  /// M0 of each load and the address register of each access. Empty if there is no load.
  std::vector<std::vector<std::optional<std::uint32_t>>> bases_;
};

}  // namespace wavehone::hazards
