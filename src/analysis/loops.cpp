#include "analysis/loops.h"

#include <algorithm>
#include <ranges>

namespace wavehone::analysis {
namespace {

using ir::BlockIndex;
using Blocks = std::vector<BlockIndex>;

/// Splits a set of blocks into strongly connected components, by Kosaraju's method.
class Components {
 public:
  explicit Components(const ir::Function& function)
      : function_(function), is_open_(function.blocks.size()) {}

  std::vector<Blocks> of(const Blocks& blocks) {
    Blocks finished;
    for (const BlockIndex block : blocks) is_open_[block] = true;
    for (const BlockIndex block : blocks) search(block, &ir::Block::successors, finished);

    std::vector<Blocks> components;
    for (const BlockIndex block : blocks) is_open_[block] = true;
    for (const BlockIndex block : std::views::reverse(finished)) {
      if (is_open_[block]) search(block, &ir::Block::predecessors, components.emplace_back());
    }
    return components;
  }

  /// `component` in reverse postorder from `head`.
  Blocks in_order(const Blocks& component, BlockIndex head) {
    Blocks finished;
    for (const BlockIndex block : component) is_open_[block] = true;
    search(head, &ir::Block::successors, finished);
    std::ranges::reverse(finished);
    return finished;
  }

 private:
  /// Closes the open blocks that `root` reaches, and lists them in postorder.
  void search(BlockIndex root, Blocks ir::Block::* edges, Blocks& finished) {
    if (!is_open_[root]) return;
    is_open_[root] = false;
    for (path_.emplace_back(root, 0); !path_.empty();) {
      auto& [block, next] = path_.back();
      const Blocks& neighbours = function_.blocks[block].*edges;
      if (next == neighbours.size()) {
        finished.push_back(block);
        path_.pop_back();
      } else if (const BlockIndex neighbour = neighbours[next++]; is_open_[neighbour]) {
        is_open_[neighbour] = false;
        path_.emplace_back(neighbour, 0);
      }
    }
  }

  const ir::Function& function_;
  std::vector<bool> is_open_;
  std::vector<std::pair<BlockIndex, std::size_t>> path_;  ///< each with its next neighbour
};

bool has_backward_edge(const ir::Function& function) {
  for (BlockIndex block = 0; block < function.blocks.size(); ++block) {
    const auto is_backward = [&](BlockIndex next) { return next <= block; };
    if (std::ranges::any_of(function.blocks[block].successors, is_backward)) return true;
  }
  return false;
}

}  // namespace

std::vector<ir::BlockIndex> reverse_postorder(const ir::Function& function) {
  std::vector<ir::BlockIndex> order;
  std::vector<bool> is_seen(function.blocks.size());
  std::vector<std::pair<ir::BlockIndex, std::size_t>> path;  // each with its next successor
  const auto enter = [&](ir::BlockIndex block) {
    if (!is_seen[block]) path.emplace_back(block, 0);
    is_seen[block] = true;
  };
  for (ir::BlockIndex root = 0; root < function.blocks.size(); ++root) {
    for (enter(root); !path.empty();) {
      const auto [block, next] = path.back();
      const std::vector<ir::BlockIndex>& successors = function.blocks[block].successors;
      if (next < successors.size()) {
        ++path.back().second;
        enter(successors[successors.size() - 1 - next]);
      } else {
        order.push_back(block);
        path.pop_back();
      }
    }
  }
  std::ranges::reverse(order);
  return order;
}

// Each component with a cycle is a loop. Without its head, what is still a cycle is an inner loop.
std::vector<Loop> find_loops(const ir::Function& function) {
  constexpr unsigned deepest = 16;
  std::vector<Loop> loops;
  if (!has_backward_edge(function)) return loops;
  Components components(function);
  std::vector<std::pair<Blocks, unsigned>> pending(1);  // each with its depth
  for (BlockIndex block = 0; block < function.blocks.size(); ++block)
    pending[0].first.push_back(block);
  while (!pending.empty()) {
    const auto [blocks, outer_depth] = std::move(pending.back());
    pending.pop_back();
    for (Blocks& component : components.of(blocks)) {
      const BlockIndex head = component.back();  // the first that the forward search entered
      if (component.size() == 1 &&
          std::ranges::count(function.blocks[head].successors, head) == 0) {
        continue;
      }
      const unsigned depth = outer_depth + 1;
      loops.push_back({std::ranges::min(component), depth, components.in_order(component, head)});
      component.pop_back();
      std::ranges::sort(component);
      if (depth < deepest) pending.emplace_back(std::move(component), depth);
    }
  }
  std::ranges::sort(loops, {}, [](const Loop& loop) { return std::pair(loop.first, loop.depth); });
  return loops;
}

std::vector<Blocks> enclosing_loops(const ir::Function& function) {
  std::vector<Blocks> heads(function.blocks.size());
  for (const Loop& loop : find_loops(function)) {
    for (const BlockIndex block : loop.blocks) heads[block].push_back(loop.blocks.front());
  }
  return heads;
}

std::vector<unsigned> loop_depths(const ir::Function& function) {
  std::vector<unsigned> depths;
  for (const Blocks& heads : enclosing_loops(function))
    depths.push_back(static_cast<unsigned>(heads.size()));
  return depths;
}

}  // namespace wavehone::analysis
