// The dominator tree of a function's blocks.
#pragma once

#include "analysis/cfg.h"

namespace wavehone::analysis {

/// Entry blocks, and blocks without predecessors, are the children of a virtual root. A block that
/// the root does not reach dominates only itself, and has no other dominator.
class DominatorTree {
 public:
  static constexpr bool depends_on_cfg_only = true;

  explicit DominatorTree(const ir::Function& function);

  /// The immediate dominator, unless that is the virtual root.
  [[nodiscard]] std::optional<ir::BlockIndex> idom(ir::BlockIndex block) const {
    return idoms_[block] < root_ ? std::optional(idoms_[block]) : std::nullopt;
  }
  /// Whether every path from the root to `second` passes `first`. Both relations are reflexive.
  [[nodiscard]] bool dominates(ir::BlockIndex first, ir::BlockIndex second) const {
    return first == second || (std::max(idoms_[first], idoms_[second]) != unreached &&
                               common_dominator(first, second) == first);
  }
  [[nodiscard]] bool dominates(ir::Position first, ir::Position second) const {
    return first.block == second.block ? first <= second : dominates(first.block, second.block);
  }

 private:
  static constexpr ir::BlockIndex unreached = ~ir::BlockIndex{0};

  [[nodiscard]] ir::BlockIndex common_dominator(ir::BlockIndex left, ir::BlockIndex right) const;

  ir::BlockIndex root_;  ///< one past the last block
  Blocks idoms_;
  std::vector<std::size_t> postorder_numbers_;
};

}  // namespace wavehone::analysis
