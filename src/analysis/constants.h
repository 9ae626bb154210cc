// Constant propagation for one work-item, as far as LDS addresses need it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "ir/module.h"

namespace wavehone::analysis {

/// What is known of the registers of a workgroup's first work-item.
class LaneZeroConstants {
 public:
  static LaneZeroConstants entering(const ir::Function& function, ir::BlockIndex block);

  [[nodiscard]] std::optional<std::uint32_t> value_of(mc::Operand operand) const;

  /// Whether every lane that was on at the function's entry is known to be on.
  [[nodiscard]] bool has_full_mask() const { return has_full_mask_; }

  void execute(const ir::Instruction& instruction, const isa::Target& target);

  /// Keeps what another path agrees on, and says whether that changed anything.
  bool join(const LaneZeroConstants& other);

 private:
  static constexpr unsigned vgpr_count = 256;
  static constexpr unsigned place_count = mc::named::scalar_count + vgpr_count;
  static std::optional<unsigned> place_of(mc::Bank bank, unsigned index);

  [[nodiscard]] std::optional<std::uint32_t> result_of(const ir::Instruction& instruction) const;
  void set(mc::Register registers, std::optional<std::uint32_t> value);

  std::array<std::uint32_t, place_count> values_{};
  std::array<bool, place_count> is_known_{};
  bool has_full_mask_ = false;
};

}  // namespace wavehone::analysis
