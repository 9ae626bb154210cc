// The product CFG of two functions. Each node pairs a straight-line run of code from each side.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "prover/state/state_layout.h"

namespace wavehone::prover {

/// An instruction, or the exit from the function that follows an instruction.
struct Step {
  std::optional<ir::Position> at;
  bool leaves = false;
};

using NodeIndex = std::uint32_t;

/// In MIR, a node pairs the two blocks that have its index.
struct Node {
  PerSide<std::size_t> begin{};  ///< in `ProductCfg::steps`
  PerSide<std::size_t> end{};
  std::vector<NodeIndex> successors;
  bool is_entry = false;
  bool is_start = false;  ///< an entry that callers or launches use
};

struct ProductCfg {
  [[nodiscard]] std::span<const Step> steps_of(NodeIndex index, Side side) const {
    const Node& node = nodes[index];
    return std::span(steps[side]).subspan(node.begin[side], node.end[side] - node.begin[side]);
  }

  /// Forward dataflow. Calls `transfer(node)`, then `merge(successor)` for each of its edges, until
  /// no merge returns true to say that it has changed the state at that successor.
  template <typename Transfer, typename Merge>
  void solve(Transfer transfer, Merge merge) const {
    std::vector<bool> is_stale(nodes.size(), true);
    for (bool is_done = false; !std::exchange(is_done, true);) {
      for (const NodeIndex node : order) {
        if (!is_stale[node]) continue;
        is_stale[node] = is_done = false;
        transfer(node);
        for (const NodeIndex next : nodes[node].successors) {
          if (merge(next)) is_stale[next] = true;
        }
      }
    }
  }

  PerSide<std::vector<Step>> steps;
  std::vector<Node> nodes;
  std::vector<NodeIndex> order;  ///< the reachable nodes, in reverse postorder
};

/// Throws `ProofFailure` unless both functions have the same branches to corresponding targets.
ProductCfg build_product_cfg(Functions functions);

}  // namespace wavehone::prover
