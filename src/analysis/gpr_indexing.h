// Where the hardware may add an index to VGPR numbers.
#pragma once

#include <vector>

#include "ir/module.h"

namespace wavehone::analysis {

/// Under `s_set_gpr_idx_on` an operand's register depends on its place in the instruction.
class GprIndexing {
 public:
  explicit GprIndexing(const ir::Function& function);

  [[nodiscard]] bool is_ever_on() const { return !is_on_.empty(); }
  [[nodiscard]] bool may_be_on(ir::Position at) const {
    return !is_on_.empty() && is_on_[at.block][at.index];
  }

 private:
  std::vector<std::vector<bool>> is_on_;  ///< empty if it never is
};

}  // namespace wavehone::analysis
