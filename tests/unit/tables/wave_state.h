// All that one instruction can read or write, as a flat list of dwords.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "emulator/handlers.h"

namespace wavehone::effects {

/// The scalar registers, each lane of each VGPR and AGPR, the program counter, then memory and LDS.
/// It holds values, or a mask of some of their bits.
using State = std::vector<std::uint32_t>;

/// Where each part of a wave lies in a `State`.
class StateLayout {
 public:
  static constexpr unsigned scalar_count = mc::named::mode.end_index();
  /// Of global memory, which scratch shares, and of LDS.
  static constexpr unsigned memory_bytes = 2048;

  /// With room for the registers that `instruction` names, and with memory if it is an access.
  StateLayout(const ir::Instruction& instruction, const isa::Target& target);

  [[nodiscard]] const isa::Target& target() const { return target_; }

  /// Of the first dword of a register. `lane` counts only for a vector register.
  [[nodiscard]] std::size_t index_of(mc::Register value, unsigned lane = 0) const;
  [[nodiscard]] std::size_t pc_index() const;
  [[nodiscard]] std::size_t memory_index() const { return pc_index() + 1; }
  [[nodiscard]] std::size_t size() const { return memory_index() + 2 * memory_dwords_; }

  [[nodiscard]] emulator::LaneMask exec(const State& state) const;
  /// Such as "SCC" or "inactive lane 3 of v2".
  [[nodiscard]] std::string describe(std::size_t index, const State& state) const;

  /// The state after `handler`, in a workgroup of so many waves. Nothing if the action faults.
  [[nodiscard]] std::optional<State> run(const emulator::Handler& handler, const State& before,
                                         unsigned waves) const;

 private:
  [[nodiscard]] mc::Register vector_register(unsigned number) const;

  isa::Target target_;
  unsigned vgprs_ = 0;
  unsigned agprs_ = 0;
  std::size_t memory_dwords_ = 0;
};

}  // namespace wavehone::effects
