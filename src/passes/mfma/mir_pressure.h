// Estimates how many VGPRs and AGPRs the register allocator will need.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "passes/mfma/mir_chains.h"

namespace wavehone::passes {

/// Each dword of a virtual register lives over one stretch of the program's order.
class VirtualPressure {
 public:
  VirtualPressure(const ir::Function& function, std::span<const CopyEdge> copy_edges);

  /// The most that live at once, with these banks by virtual id. A copy within a bank is taken to
  /// share its source's register. Registers that may have either bank count for neither.
  [[nodiscard]] isa::RegisterCounts peaks(std::span<const mc::Bank> banks) const;

  struct Life {
    std::uint32_t start = 0;
    std::uint32_t end = 0;  ///< 0 if it holds no value
  };

 private:
  std::span<const CopyEdge> copy_edges_;
  std::vector<std::size_t> first_lives_;  ///< by virtual id, and one more
  std::vector<Life> lives_;
  std::uint32_t end_ = 0;
};

}  // namespace wavehone::passes
