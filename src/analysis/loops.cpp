// Each strongly connected component with a cycle is a loop, and the components that remain without
// its header are its inner loops. Kosaraju's algorithm finds the components.
#include "analysis/loops.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace wavehone::analysis {

LoopInfo::LoopInfo(const ir::Function& function) : enclosing_(function.blocks.size()) {
  constexpr unsigned max_depth = 16;
  std::vector<bool> is_open(function.blocks.size());
  std::vector<bool> is_member(function.blocks.size());
  const auto open = [&](const Blocks& blocks) {
    for (const ir::BlockIndex block : blocks) is_open[block] = true;
  };
  std::vector<std::pair<Blocks, unsigned>> regions{{Blocks(is_open.size()), 1}};  // with depths
  std::iota(regions[0].first.begin(), regions[0].first.end(), 0);
  while (!regions.empty()) {
    const auto [region, depth] = std::move(regions.back());
    regions.pop_back();
    Blocks postorder;
    open(region);
    for (const ir::BlockIndex block : region)
      depth_first_search(function, block, Edges::successors, is_open, postorder);
    open(region);
    Blocks component;
    for (const ir::BlockIndex header : std::views::reverse(postorder)) {
      component.clear();
      depth_first_search(function, header, Edges::predecessors, is_open, component);
      const bool is_self_loop = std::ranges::count(function.blocks[header].successors, header) != 0;
      if (component.size() < (is_self_loop ? 1 : 2)) continue;
      Loop& loop = loops_.emplace_back(Loop{std::ranges::min(component), depth});
      for (const ir::BlockIndex block : component) is_member[block] = true;
      depth_first_search(function, header, Edges::successors, is_member, loop.blocks);
      std::ranges::reverse(loop.blocks);
      component.pop_back();  // the header
      std::ranges::sort(component);
      if (depth < max_depth) regions.emplace_back(component, depth + 1);
    }
  }
  std::ranges::sort(loops_, {}, [](const Loop& loop) { return std::pair(loop.first, loop.depth); });
  for (unsigned index = 0; index < loops_.size(); ++index) {
    for (const ir::BlockIndex block : loops_[index].blocks) enclosing_[block].push_back(index);
  }
}

}  // namespace wavehone::analysis
