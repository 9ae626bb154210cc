// Cuts two functions into pairs of straight stretches, joined by one control flow graph.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "prover/state/state_layout.h"

namespace wavehone::prover {

/// An instruction, or a way out of the function after one.
struct Step {
  std::optional<ir::Position> at;
  bool leaves = false;
};

using NodeIndex = std::uint32_t;

/// In MIR, the blocks with its index.
struct Node {
  Both<std::size_t> begin{};  ///< in `ProductCfg::steps`
  Both<std::size_t> end{};
  std::vector<NodeIndex> successors;
  bool is_entry = false;
  bool is_start = false;  ///< an entry by which the function itself is called
};

struct ProductCfg {
  [[nodiscard]] std::span<const Step> steps_of(NodeIndex index, Side side) const {
    const Node& node = nodes[index];
    return std::span(steps[side]).subspan(node.begin[side], node.end[side] - node.begin[side]);
  }

  Both<std::vector<Step>> steps;
  std::vector<Node> nodes;
};

/// Throws `ProofFailure` unless both have the same branches to the same places.
ProductCfg pair_up(Functions functions);

/// The nodes that an entry leads to, each before its successors unless the edge closes a cycle.
std::vector<NodeIndex> forward_order(const ProductCfg& pairing);

}  // namespace wavehone::prover
