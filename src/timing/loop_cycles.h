// Estimates how many cycles one wave needs to issue a trip of each loop.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ir/module.h"

namespace wavehone::timing {

struct LoopEstimate {
  /// Of its first instruction, from the function's start. MIR has none.
  std::optional<std::uint32_t> offset;
  unsigned depth = 0;
  std::uint64_t cycles = 0;
  std::uint64_t split_fetches = 0;  ///< with those of its inner loops
};

/// For a function as it was read, in the order of `LoopInfo::loops`.
std::vector<LoopEstimate> estimate_loops(const ir::Function& function);

/// Says which loop of `before` has a higher estimate or more split fetches in `after`, if one has.
std::optional<std::string> worsened_loop(const ir::Function& before, const ir::Function& after);

}  // namespace wavehone::timing
