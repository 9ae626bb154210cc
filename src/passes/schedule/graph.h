// The dependence graph of a region, for one naming of its temporaries.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "passes/schedule/region.h"
#include "timing/op.h"

namespace wavehone::passes::scheduling {

struct Edge {
  NodeIndex to = 0;
  std::uint8_t wait_states = 0;  ///< that a hazard asks for between the two
  bool awaits = false;           ///< the later node needs the access to be complete
  bool reads_result = false;
};

struct Vertex {
  ir::Instruction instruction;
  timing::Op op;
  std::optional<timing::Op> half;  ///< of an instruction that may be split in two
  waits::Tickets needs;
  unsigned entry_wait_states = 0;  ///< from the block's start, for hazards of the code before it
  unsigned predecessor_count = 0;
  SmallVector<Edge, 6> successors;
  std::optional<NodeIndex> next_matrix;  ///< of a matrix instruction, in the graph's order
};

/// The instructions that run just before a block.
using Tail = std::span<const ir::Instruction>;

struct Graph {
  /// The true dependences, and the false ones of `naming`. The code must be right in
  /// `valid_order` with that naming. With no naming, the temporaries have no false dependence.
  Graph(const Region& region, Order valid_order, const Naming* naming,
        const timing::Machine& machine, Tail tail);

  Order order;
  std::vector<Vertex> vertices;  ///< by node
};

}  // namespace wavehone::passes::scheduling
