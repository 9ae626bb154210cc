// Forward dataflow over a function's blocks, for the counter rules.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "analysis/loops.h"
#include "ir/module.h"

namespace wavehone::analysis {

/// Calls `run(block, state)` until the states settle; the last call for each block is the one that
/// counts. `start(block)` is the state where control comes from outside the graph, and
/// `State::join` says whether it changed anything.
///
/// `run` need not be monotonic. A loop's head remembers every state that has reached it, so the
/// loop settles. Other blocks forget, so that little is left over from an earlier round.
template <typename State, typename Start, typename Run>
void solve_forward(const ir::Function& function, Start start, Run run) {
  const std::vector<ir::BlockIndex> order = analysis::reverse_postorder(function);
  std::vector<std::size_t> rank(order.size());
  for (std::size_t place = 0; place < order.size(); ++place) rank[order[place]] = place;

  std::vector<std::optional<State>> at_head(order.size());
  std::vector<std::optional<State>> at_end(order.size());
  const auto arriving_at = [&](ir::BlockIndex block) {
    std::optional<State> state;
    if (function.blocks[block].is_entry) state = start(block);
    for (const ir::BlockIndex from : function.blocks[block].predecessors) {
      if (state && at_end[from]) state->join(*at_end[from]);
      if (!state) state = at_end[from];
    }
    return state ? std::move(*state) : start(block);
  };

  std::vector<bool> is_due(order.size(), true);
  for (std::size_t next = 0; next < order.size();) {
    const std::size_t place = next++;
    const ir::BlockIndex block = order[place];
    if (!is_due[block]) continue;
    is_due[block] = false;

    State state = arriving_at(block);
    const auto closes_loop = [&](ir::BlockIndex from) { return rank[from] >= place; };
    if (at_head[block]) {
      if (!at_head[block]->join(state)) continue;
      state = *at_head[block];
    } else if (std::ranges::any_of(function.blocks[block].predecessors, closes_loop)) {
      at_head[block] = state;
    }
    run(block, state);
    at_end[block] = std::move(state);
    for (const ir::BlockIndex to : function.blocks[block].successors) {
      is_due[to] = true;
      next = std::min(next, rank[to]);
    }
  }
}

}  // namespace wavehone::analysis
