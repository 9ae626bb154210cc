// The solver of dataflow problems over a function's blocks.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "analysis/cfg.h"

namespace wavehone::analysis {

enum class Direction : std::uint8_t { forward, backward };

/// The state of a problem that asks whether something holds on some path.
struct MayHold {
  bool join(MayHold other) { return other.value && !std::exchange(value, true); }

  bool value = false;
};

/// Calls `transfer(block, state)` until the states settle. The last call for each block has the
/// solution, and `transfer` records what it needs of that. `State::join(other)` returns whether it
/// changed the state. `boundary(block)` gives the state that flows into an entry block (backward:
/// an exit block), or into a block that no other state has reached.
///
/// `transfer` need not be monotonic. A loop header accumulates every state that reaches it, which
/// ensures termination. Other blocks join only their neighbours' latest states, so that little is
/// left over from an earlier iteration.
template <Direction Flow, typename State, typename Boundary, typename Transfer>
void solve(const ir::Function& function, Boundary boundary, Transfer transfer) {
  constexpr bool is_forward = Flow == Direction::forward;
  constexpr auto inputs = is_forward ? &ir::Block::predecessors : &ir::Block::successors;
  constexpr auto outputs = is_forward ? &ir::Block::successors : &ir::Block::predecessors;
  Blocks order = reverse_postorder(function);
  if (!is_forward) std::ranges::reverse(order);
  std::vector<std::size_t> rank(order.size());
  for (std::size_t place = 0; place < order.size(); ++place) rank[order[place]] = place;

  std::vector<std::optional<State>> at_header(order.size());
  std::vector<std::optional<State>> results(order.size());
  std::vector<bool> is_due(order.size(), true);
  for (std::size_t next = 0; next < order.size();) {
    const ir::BlockIndex index = order[next++];
    const ir::Block& block = function.blocks[index];
    if (!is_due[index]) continue;
    is_due[index] = false;

    std::optional<State> state;
    if (is_forward ? block.is_entry : block.is_exit) state = boundary(index);
    for (const ir::BlockIndex from : block.*inputs) {
      if (state && results[from]) state->join(*results[from]);
      if (!state) state = results[from];
    }
    if (!state) state = boundary(index);
    const auto is_back_edge = [&](ir::BlockIndex from) { return rank[from] >= rank[index]; };
    if (at_header[index]) {
      if (!at_header[index]->join(*state)) continue;
      state = at_header[index];
    } else if (std::ranges::any_of(block.*inputs, is_back_edge)) {
      at_header[index] = state;
    }
    transfer(index, *state);
    results[index] = std::move(state);
    for (const ir::BlockIndex to : block.*outputs) {
      is_due[to] = true;
      next = std::min(next, rank[to]);
    }
  }
}

}  // namespace wavehone::analysis
