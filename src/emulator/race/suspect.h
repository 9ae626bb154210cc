// Uses that taint tracking suspects of depending on a never-set value, and their confirmation.
#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "emulator/fault.h"
#include "emulator/wave.h"

namespace wavehone::emulator::race {

/// A store, branch or address that a never-set value may have reached.
struct Suspect {
  std::uint64_t address = 0;  ///< of the instruction
  std::array<std::uint32_t, 3> workgroup{};
  unsigned wave = 0;
  std::uint64_t step = 0;
  Fault fault;     ///< what to report; has a lane if the use is one of each lane
  Lanes values{};  ///< a hash of what each lane used
};

/// Compares the suspects of two runs whose unset state differed. Returns the index of the first
/// suspect whose values differ, and the first lane that differs.
inline std::optional<std::pair<std::size_t, unsigned>> first_confirmed(
    std::span<const Suspect> first, std::span<const Suspect> second) {
  for (std::size_t index = 0; index < std::min(first.size(), second.size()); ++index) {
    const Suspect& one = first[index];
    const Suspect& other = second[index];
    if (one.address != other.address || one.workgroup != other.workgroup ||
        one.wave != other.wave || one.step != other.step)
      return {};
    const auto lane = std::ranges::mismatch(one.values, other.values).in1 - one.values.begin();
    if (lane != max_lanes) return std::pair(index, static_cast<unsigned>(lane));
  }
  return {};
}

}  // namespace wavehone::emulator::race
