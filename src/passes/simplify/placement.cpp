#include "passes/simplify/placement.h"

#include <llvm/ADT/SmallSet.h>

#include "ir/effects.h"
#include "ir/entry.h"

namespace wavehone::passes {

using ir::Position;

bool contains(const analysis::Loop& loop, ir::BlockIndex block, const analysis::LoopInfo& loops) {
  const std::span<const unsigned> around = loops.enclosing(block);
  return around.size() >= loop.depth && &loops.loops()[around[loop.depth - 1]] == &loop;
}

std::optional<Position> last_before(const analysis::Loop& loop, const analysis::LoopInfo& loops,
                                    const ir::Function& function) {
  std::optional<ir::BlockIndex> entering;
  for (const ir::BlockIndex block : loop.blocks) {
    if (function.blocks[block].is_entry) return {};
    for (const ir::BlockIndex from : function.blocks[block].predecessors) {
      if (!contains(loop, from, loops) && std::exchange(entering, from)) return {};
    }
  }
  if (!entering || loops.depth(*entering) >= loop.depth) return {};
  Position last = function.end_of(*entering);
  if (last.index-- == 0 || ir::clobbers_all_registers(function[last])) return {};
  return last;
}

bool is_untouched_between(mc::Register value, Position from, Position to,
                          const ir::Function& function) {
  constexpr unsigned max_distance = 128;
  if (from.block != to.block || to.index - from.index > max_distance) return false;
  while (++from.index < to.index) {
    const ir::Instruction& each = function[from];
    if (each.reads(value) || each.writes(value) || ir::clobbers_all_registers(each)) return false;
  }
  return true;
}

bool may_be_loading(mc::Register value, Position at, const ir::Function& function) {
  std::size_t steps_left = 4096;
  llvm::SmallSet<ir::BlockIndex, 8> seen;
  for (SmallVector<Position, 8> pending{at}; !pending.empty();) {
    at = pending.pop_back_val();
    bool is_touched = false;
    while (!is_touched && at.index-- > 0) {
      const ir::Instruction& each = function[at];
      if (steps_left-- == 0 || ir::clobbers_all_registers(each)) return true;
      if (each.writes(value) && isa::may_be_counted(*each.opcode)) return true;
      is_touched = each.writes(value) || each.reads(value);
    }
    if (is_touched) continue;
    const ir::Block& block = function.blocks[at.block];
    if (block.is_entry && !(ir::starts_wave(function) && ir::is_launch_entry(function, at.block)))
      return true;
    for (const ir::BlockIndex from : block.predecessors) {
      if (seen.insert(from).second) pending.push_back(function.end_of(from));
    }
  }
  return false;
}

}  // namespace wavehone::passes
