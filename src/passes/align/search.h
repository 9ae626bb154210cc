// Chooses where a chain grows, so that its loops lose the fewest cycles to split fetches.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "passes/align/fragments.h"

namespace wavehone::passes {

/// The ways to add 4 bytes, the best first.
enum class Growth : std::uint8_t {
  restore,   ///< an instruction goes back to its encoding in the input
  lengthen,  ///< it gets its long encoding
  nop,       ///< it gets an `s_nop` before it
};

struct Site {
  std::size_t function = 0;
  ir::Position at;
};

struct Step : Site {
  Growth growth = Growth::nop;
};

struct AlignOptions {
  /// Whether to spend bytes on the split fetches that a function had in the input.
  std::function<bool(std::size_t function)> improves;
  /// Whether an instruction can be restored or lengthened. Slow, so the search asks last.
  std::function<bool(const Step&)> allows;
};

struct Plan {
  std::vector<Step> steps;   ///< the last in the code comes first
  std::vector<Site> splits;  ///< the instructions at which a fetch is still split
};

Plan plan_alignment(const FragmentChain& chain, const AlignOptions& options);

}  // namespace wavehone::passes
