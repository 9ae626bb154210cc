// The modelled cycles of each loop, which `stats` reports and `opt` accepts a change by.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ir/function.h"
#include "timing/launch.h"

namespace wavehone::timing {

struct LoopEstimate {
  /// Of its first instruction, from the function's start. MIR has none.
  std::optional<std::uint32_t> offset;
  unsigned depth = 0;
  std::uint64_t cycles = 0;         ///< one wave's trip, at the function's occupancy
  std::uint64_t split_fetches = 0;  ///< with those of its inner loops
  std::uint64_t cycles_alone = 0;   ///< with no other workgroup on the SIMD
};

/// For a function as it was read, in the order of `LoopInfo::loops`.
std::vector<LoopEstimate> estimate_loops(const ir::Function& function, const Launch& launch = {});

/// `launch` with the occupancy of `function` fixed. Versions of a function are compared at one
/// occupancy: with more waves each trip takes longer, though more work is done.
Launch at_occupancy_of(const ir::Function& function, Launch launch);

/// Says which loop of `before` is slower in `after`, alone or among other workgroups, or is no
/// faster and has more split fetches.
std::optional<std::string> worsened_loop(const ir::Function& before, const ir::Function& after,
                                         const Launch& launch = {});

}  // namespace wavehone::timing
