// DPP: from which lane each lane takes its first source.
#pragma once

#include <array>
#include <optional>

#include "emulator/wave.h"
#include "ir/instruction.h"

namespace wavehone::emulator::vector {

struct Routing {
  static constexpr std::uint8_t no_lane = max_lanes;

  /// The lanes whose source lane can be read.
  [[nodiscard]] LaneMask served(LaneMask exec) const;
  /// The lanes that get a result. Those of them that are not served read 0.
  [[nodiscard]] LaneMask written(LaneMask exec) const;

  std::array<std::uint8_t, max_lanes> from{};
  LaneMask enabled = ~LaneMask{0};
  bool reads_zero = false;  ///< BOUND_CTRL: a lane that is not served still gets a result
  bool fetches_inactive = false;
};

/// Nothing if `instruction` has no DPP. Throws `Fault` for a control that the target lacks.
std::optional<Routing> routing_of(const ir::Instruction& instruction, const isa::Target& target);

}  // namespace wavehone::emulator::vector
