// Constant propagation for one work-item, as far as LDS addresses need it.
#pragma once

#include <cstdint>
#include <optional>

#include "ir/module.h"
#include "isa/reg_unit.h"

namespace wavehone::analysis {

/// The registers that hold a known constant in lane 0 of a workgroup's first wave.
class LaneZeroConstants {
 public:
  /// The state in which control enters `block` from outside the graph.
  LaneZeroConstants(const ir::Function& function, ir::BlockIndex block);

  [[nodiscard]] std::optional<std::uint32_t> value_of(mc::Operand operand) const;

  /// Whether every lane that was active at the function's entry is known to be active.
  [[nodiscard]] bool has_full_mask() const { return has_full_mask_; }

  void execute(const ir::Instruction& instruction, const isa::Target& target);

  /// Keeps the constants that both paths agree on. Returns whether the state changed.
  bool join(const LaneZeroConstants& other);

 private:
  [[nodiscard]] std::optional<std::uint32_t> result_of(const ir::Instruction& instruction) const;
  void set(mc::Register registers, std::optional<std::uint32_t> value);

  isa::RegMap<std::optional<std::uint32_t>> values_;
  bool has_full_mask_;
};

}  // namespace wavehone::analysis
