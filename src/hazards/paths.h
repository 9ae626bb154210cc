// Walks back over every path that leads to an instruction.
#pragma once

#include <set>
#include <utility>
#include <vector>

#include "ir/module.h"

namespace wavehone::hazards {

/// Calls `step(state, position)` on each instruction before `from`, nearest first. Each path has
/// its own copy of the state, and ends where `step` returns false. Paths that meet in one state
/// become one, so a walk ends if the states are finite.
template <typename State, typename Step>
void walk_back(const ir::Function& function, ir::Position from, State state, Step step) {
  std::set<std::pair<ir::BlockIndex, State>> seen;
  std::vector<std::pair<ir::BlockIndex, State>> pending;
  for (ir::Position at = from;;) {
    bool goes_on = true;
    while (goes_on && at.index > 0) {
      --at.index;
      goes_on = step(state, at);
    }
    for (const ir::BlockIndex before : function.blocks[at.block].predecessors) {
      if (goes_on && seen.emplace(before, state).second) pending.emplace_back(before, state);
    }
    if (pending.empty()) return;
    at.block = pending.back().first;
    at.index = static_cast<std::uint32_t>(function.blocks[at.block].instructions.size());
    state = pending.back().second;
    pending.pop_back();
  }
}

}  // namespace wavehone::hazards
