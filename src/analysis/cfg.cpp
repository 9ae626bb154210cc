#include "analysis/cfg.h"

#include <algorithm>

namespace wavehone::analysis {

void depth_first_search(const ir::Function& function, ir::BlockIndex root, Edges edges,
                        std::vector<bool>& is_open, Blocks& postorder) {
  SmallVector<std::pair<ir::BlockIndex, std::size_t>, 16> path;  // blocks and their edges taken
  const auto enter = [&](ir::BlockIndex block) {
    if (is_open[block]) path.emplace_back(block, 0);
    is_open[block] = false;
  };
  for (enter(root); !path.empty();) {
    const ir::Block& block = function.blocks[path.back().first];
    const Blocks& next = edges == Edges::predecessors ? block.predecessors : block.successors;
    if (const std::size_t taken = path.back().second++; taken < next.size()) {
      enter(next[edges == Edges::successors_last_first ? next.size() - 1 - taken : taken]);
    } else {
      postorder.push_back(path.pop_back_val().first);
    }
  }
}

Blocks reverse_postorder(const ir::Function& function) {
  Blocks order;
  std::vector<bool> is_open(function.blocks.size(), true);
  for (ir::BlockIndex root = 0; root < function.blocks.size(); ++root)
    depth_first_search(function, root, Edges::successors_last_first, is_open, order);
  std::ranges::reverse(order);
  return order;
}

}  // namespace wavehone::analysis
