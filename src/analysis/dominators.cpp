// Cooper, Harvey and Kennedy's iterative algorithm, from "A Simple, Fast Dominance Algorithm".
#include "analysis/dominators.h"

#include <ranges>

namespace wavehone::analysis {

DominatorTree::DominatorTree(const ir::Function& function)
    : root_(function.blocks.size()),
      idoms_(root_, unreached),
      postorder_numbers_(root_ + 1, root_) {
  Blocks order;
  std::vector<bool> is_open(root_, true);
  for (ir::BlockIndex block = 0; block < root_; ++block) {
    if (!function.blocks[block].is_entry && !function.blocks[block].predecessors.empty()) continue;
    idoms_[block] = root_;
    depth_first_search(function, block, Edges::successors, is_open, order);
  }
  for (std::size_t index = 0; index < order.size(); ++index)
    postorder_numbers_[order[index]] = index;
  for (bool changed = true; std::exchange(changed, false);) {
    for (const ir::BlockIndex block : std::views::reverse(order)) {
      ir::BlockIndex idom = idoms_[block];
      for (const ir::BlockIndex from : function.blocks[block].predecessors) {
        if (idoms_[from] != unreached)
          idom = idom == unreached ? from : common_dominator(idom, from);
      }
      changed = std::exchange(idoms_[block], idom) != idom || changed;
    }
  }
}

ir::BlockIndex DominatorTree::common_dominator(ir::BlockIndex left, ir::BlockIndex right) const {
  while (left != right) {
    ir::BlockIndex& deeper = postorder_numbers_[left] < postorder_numbers_[right] ? left : right;
    deeper = idoms_[deeper];
  }
  return left;
}

}  // namespace wavehone::analysis
