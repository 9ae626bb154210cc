// Estimates how many VGPRs and AGPRs the register allocator will need.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/loops.h"
#include "passes/mfma/mir_chains.h"

namespace wavehone::passes {

/// Approximates the live range of each dword of a virtual register by one interval.
class VirtualPressure {
 public:
  VirtualPressure(const ir::Function& function, const analysis::LoopInfo& loops,
                  std::span<const CopyEdge> copy_edges);

  /// The peak pressure with these banks, by virtual id. A copy within a bank is assumed to be
  /// coalesced. Registers that may have either bank count for neither.
  [[nodiscard]] isa::RegisterCounts peaks(std::span<const mc::Bank> banks) const;

  struct LiveRange {
    std::uint32_t start = 0;
    std::uint32_t end = 0;  ///< 0 if it holds no value
  };

 private:
  std::span<const CopyEdge> copy_edges_;
  std::vector<std::size_t> first_ranges_;  ///< by virtual id, and one more
  std::vector<LiveRange> ranges_;
  std::uint32_t end_ = 0;
};

}  // namespace wavehone::passes
