// DPP: the lane from which each lane reads src0.
#pragma once

#include <array>
#include <optional>

#include "emulator/wave.h"
#include "ir/instruction.h"

namespace wavehone::emulator::vector {

struct DppPattern {
  static constexpr std::uint8_t no_lane = max_lanes;

  /// The active lanes whose source lane is in range and readable.
  [[nodiscard]] LaneMask valid_lanes(LaneMask exec) const;
  /// The lanes that are written. A written lane that is not valid reads 0.
  [[nodiscard]] LaneMask written_lanes(LaneMask exec) const;

  std::array<std::uint8_t, max_lanes> from{};
  LaneMask enabled = ~LaneMask{0};
  bool reads_zero = false;  ///< BOUND_CTRL: an invalid lane is still written
  bool fetches_inactive = false;
};

/// Nothing if `instruction` has no DPP. Throws `Fault` for a control that the target lacks.
std::optional<DppPattern> dpp_pattern_of(const ir::Instruction& instruction,
                                         const isa::Target& target);

}  // namespace wavehone::emulator::vector
