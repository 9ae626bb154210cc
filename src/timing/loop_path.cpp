#include "timing/loop_path.h"

#include <algorithm>
#include <limits>

namespace wavehone::timing {
namespace {

/// Without the `s_nop 0` that lead up to an aligned block, which come and go as code moves.
std::span<const ir::Instruction> unpadded(const ir::Function& function, ir::BlockIndex index) {
  std::span<const ir::Instruction> code = function.blocks[index].instructions;
  if (index + 1 == function.blocks.size() || function.blocks[index + 1].alignment == 1) return code;
  while (!code.empty() && code.back().opcode->has(isa::Trait::is_nop) &&
         code.back().wait_states() == 1) {
    code = code.first(code.size() - 1);
  }
  return code;
}

/// A ping-pong kernel starts with a branch by which half of the waves skip a block that does
/// nothing but wait at a barrier. Finds the first such block outside loops.
std::optional<ir::BlockIndex> find_extra_barrier(const ir::Function& function,
                                                 const analysis::LoopInfo& loops) {
  const auto is_barrier = [](const ir::Instruction& each) {
    return each.opcode->has(isa::Trait::is_barrier);
  };
  const auto does_work = [](const ir::Instruction& each) {
    return is(each, {isa::Kind::valu, isa::Kind::lds, isa::Kind::vmem});
  };
  for (ir::BlockIndex index = 0; index < function.blocks.size(); ++index) {
    const ir::Block& block = function.blocks[index];
    if (loops.depth(index) == 0 && block.predecessors.size() == 1 &&
        function.blocks[block.predecessors[0]].successors.size() == 2 &&
        std::ranges::count_if(block.instructions, is_barrier) == 1 &&
        std::ranges::none_of(block.instructions, does_work))
      return index;
  }
  return {};
}

/// Slows an access by its bank conflicts, or by the cache lines that it touches.
void apply(const Observed& seen, const isa::SchedModel& model, Op& op) {
  constexpr std::uint64_t most = std::numeric_limits<std::uint16_t>::max();
  std::uint64_t busy = op.busy;
  if (op.unit == Unit::lds && seen.lds_cycles > seen.lds_conflicts)
    busy = busy * seen.lds_cycles / (seen.lds_cycles - seen.lds_conflicts);
  if (op.unit == Unit::vmem && seen.executions != 0)
    busy = seen.cache_lines * model.simds / seen.executions;  // a line a cycle
  busy = std::clamp<std::uint64_t>(busy, op.busy, most);
  op.latency += (busy - op.busy) / 2;
  op.busy = busy;
}

}  // namespace

std::optional<std::uint32_t> offset_of(const analysis::Loop& loop, const ir::Function& function) {
  if (function.is_mir()) return {};
  return function.blocks[loop.first].source.offset - function.blocks.front().source.offset;
}

LoopPaths::LoopPaths(const ir::Function& function, const analysis::LoopInfo& loops,
                     const Machine& machine, Residency residency, const Profile* profile)
    : function_(function),
      machine_(machine),
      residency_(residency),
      profile_(profile),
      extra_barrier_(find_extra_barrier(function, loops)),
      blocks_(function.blocks.size()),
      ranks_(function.blocks.size()) {
  const std::vector<StallAt> stalls =
      function.is_edited() ? std::vector<StallAt>() : find_stalls(function, loops);
  const auto block_of = [](const StallAt& each) { return each.at.block; };
  for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block) {
    if (loops.depth(block) > 0)
      blocks_[block] = ops_of(block, std::ranges::equal_range(stalls, block, {}, block_of));
  }
}

const Observed* LoopPaths::observed(const ir::Instruction& instruction) const {
  if (profile_ == nullptr) return nullptr;
  const auto found = profile_->find(instruction.source.offset - function_.blocks[0].source.offset);
  return found == profile_->end() ? nullptr : &found->second;
}

std::uint64_t LoopPaths::executions(ir::BlockIndex block) const {
  const std::vector<ir::Instruction>& code = function_.blocks[block].instructions;
  const Observed* seen = code.empty() ? nullptr : observed(code.front());
  return seen == nullptr ? 0 : seen->executions;
}

LoopPaths::BlockOps LoopPaths::ops_of(ir::BlockIndex block, std::span<const StallAt> stalls) const {
  BlockOps result;
  const std::span<const ir::Instruction> code = unpadded(function_, block);
  result.ops.reserve(code.size());
  for (const ir::Instruction& instruction : code) {
    Op& op = result.ops.emplace_back(machine_.op_of(instruction));
    if (const Observed* seen = observed(instruction)) apply(*seen, machine_.model(), op);
    result.cycles += std::max(op.issue, op.busy);
  }
  for (const StallAt& stall : stalls) {
    if (stall.at.index >= code.size()) continue;
    Op& op = result.ops[stall.at.index];
    op.fetch = stall.cycles;
    op.issue += stall.cycles;
    result.split_fetches += stall.splits;
  }
  return result;
}

/// The longest path through the loop's blocks, which are in topological order but for back edges.
/// A block that a profile shows in under half of the trips has a negative length.
analysis::Blocks LoopPaths::blocks_of_trip(const analysis::Loop& loop) {
  struct Best {
    Cycle length = 0;
    std::size_t from = 0;
  };
  const std::size_t count = loop.blocks.size();
  for (std::size_t rank = 0; rank < count; ++rank) ranks_[loop.blocks[rank]] = rank;
  std::vector<std::optional<Best>> up_to(count + 1);  // the last is the header again
  up_to.front() = Best{};
  const std::uint64_t trips = executions(loop.blocks.front());
  for (std::size_t rank = 0; rank < count; ++rank) {
    const ir::BlockIndex block = loop.blocks[rank];
    const bool is_rare = 2 * executions(block) < trips;
    const Cycle length = up_to[rank].value().length + (is_rare ? -1 : 1) * blocks_[block].cycles;
    for (const ir::BlockIndex next : function_.blocks[block].successors) {
      const std::size_t to = ranks_[next];
      const bool leaves = to >= count || loop.blocks[to] != next;
      if (leaves || (to != 0 && to <= rank)) continue;
      std::optional<Best>& best = up_to[to == 0 ? count : to];
      if (!best || length > best->length) best = {length, rank};
    }
  }
  analysis::Blocks trip;
  for (std::size_t rank = count; rank != 0;) {
    rank = up_to[rank].value().from;
    trip.push_back(loop.blocks[rank]);
  }
  std::ranges::reverse(trip);
  return trip;
}

LoopPath LoopPaths::path_of(const analysis::Loop& loop) {
  LoopPath path{.residency = residency_};
  path.residency.is_ping_pong =
      residency_.workgroup_waves > 1 && extra_barrier_ && *extra_barrier_ < loop.first;
  for (const ir::BlockIndex block : loop.blocks) path.split_fetches += blocks_[block].split_fetches;
  const analysis::Blocks trip = blocks_of_trip(loop);
  for (std::size_t step = 0; step < trip.size(); ++step) {
    const std::vector<Op>& ops = blocks_[trip[step]].ops;
    path.ops.insert(path.ops.end(), ops.begin(), ops.end());
    for (std::uint32_t index = 0; index < ops.size(); ++index)
      path.positions.push_back({trip[step], index});
    if (ops.empty() || ops.back().kind != SchedClass::branch) continue;
    const bool falls_through =
        trip[(step + 1) % trip.size()] == trip[step] + 1 &&
        function_[path.positions.back()].opcode->control == isa::Control::conditional_jump;
    if (!falls_through) path.ops.back().issue = machine_.model().taken_branch + ops.back().fetch;
  }
  return path;
}

}  // namespace wavehone::timing
