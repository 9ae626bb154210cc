#include "analysis/exec_masks.h"

#include <algorithm>
#include <limits>

#include "analysis/dataflow.h"
#include "ir/entry.h"
#include "isa/constants.h"

namespace wavehone::analysis {

using ir::Position;
using isa::ExecOp;

ExecMasks::ExecMasks(const ir::Function& function, const ReachingDefs& reaching)
    : function_(function),
      reaching_(reaching),
      exec_(function.target().lane_mask(mc::named::exec)) {
  if (ir::has_undefined_inactive_lanes(function)) entry_ = make({}, all_lanes);
  const Blocks order = reverse_postorder(function);
  ranks_.resize(order.size());
  for (std::uint32_t rank = 0; rank < order.size(); ++rank) ranks_[order[rank]] = rank;
  // In this order, the recursion stays shallow.
  for (const ir::BlockIndex block : order) {
    std::ignore = at({block, 0});
    for (const Position write : reaching.writes(unit_of(exec_), {block, 0}))
      std::ignore = of({write});
  }
  for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block) index_block(block);
  if (!entry_) return;
  find_widened_code();
  function.for_each_position([&](Position at) {
    if (!function[at].opcode->kinds.has(isa::Kind::lane_write)) return;
    ir::for_each_write(function[at], [&](mc::Register each) {
      if (!each.is_virtual()) has_lane_writes_.add(unit_of(each));
    });
  });
}

void ExecMasks::find_widened_code() {
  first_widened_.assign(ranges_.size(), std::numeric_limits<std::uint32_t>::max());
  const auto is_wide = [&](const MaskRange& each) {
    return !each.mask || !is_subset(*each.mask, *entry_);
  };
  solve<Direction::forward, MayHold>(
      function_, [](ir::BlockIndex) { return MayHold(); },
      [&](ir::BlockIndex block, MayHold& is_widened) {
        const auto* wide = is_widened.value ? ranges_[block].begin()
                                            : std::ranges::find_if(ranges_[block], is_wide);
        is_widened.value = wide != ranges_[block].end();
        if (is_widened.value) first_widened_[block] = wide->first;
      });
}

Mask ExecMasks::defined_lanes(RegUnit unit, Position at) const {
  const bool is_narrow =
      entry_ && at.index < first_widened_[at.block] && !has_lane_writes_.contains(unit);
  return is_narrow ? *entry_ : all_lanes;
}

void ExecMasks::index_block(ir::BlockIndex block) {
  const auto low = reaching_.writes(unit_of(exec_), {block, 0});
  const auto high = reaching_.writes(unit_of(exec_.element(exec_.dwords() - 1)), {block, 0});
  std::vector<Position> writes;
  std::ranges::set_union(low, high, std::back_inserter(writes));
  SmallVector<MaskRange, 1> ranges{{0, whole_at({block, 0})}};
  for (const Position write : writes)
    ranges.push_back({write.index + 1, whole_at({block, write.index + 1})});
  ranges_.push_back(ranges);
  entry_defs_.push_back(defined_at({{block, ReachingDef::merge}}));
  defs_.emplace_back();
  for (const Position write : low) {
    if (const std::optional<Mask> mask = defined_at({write}))
      defs_.back().push_back({write.index, *mask});
  }
}

Mask ExecMasks::resolved(Mask mask) const {
  while (nodes_[mask].equals_parent) mask = nodes_[mask].parent;
  return mask;
}

Mask ExecMasks::make(ReachingDef def, Mask parent) const {
  nodes_.push_back({parent, def});
  return static_cast<Mask>(nodes_.size() - 1);
}

std::optional<Mask> ExecMasks::whole_at(Position at) const {
  if (at.block < ranges_.size())
    return std::prev(std::ranges::upper_bound(ranges_[at.block], at.index, {}, &MaskRange::first))
        ->mask;
  const ReachingDef low = reaching_.reaching_def(unit_of(exec_), at);
  const ReachingDef high = reaching_.reaching_def(unit_of(exec_) + exec_.dwords() - 1, at);
  return low == high ? std::optional(of(low)) : std::nullopt;
}

Mask ExecMasks::at(Position at) const {
  if (const std::optional<Mask> whole = whole_at(at)) return *whole;
  // The halves of EXEC were written separately, so the mask is unique to this position.
  const auto [entry, is_new] =
      known_.try_emplace(Position{at.block, ReachingDef::merge - 1 - at.index}.rank());
  if (is_new) entry->second = make({at}, all_lanes);
  return entry->second;
}

bool ExecMasks::is_subset(Mask part, Mask whole) const {
  whole = resolved(whole);
  for (part = resolved(part); part != whole && part != all_lanes;)
    part = resolved(nodes_[part].parent);
  return part == whole;
}

std::optional<Mask> ExecMasks::defined_at(ReachingDef def) const {
  const auto found = known_.find(def.at.rank());
  if (found == known_.end() || found->second == all_lanes || found->second == entry_) return {};
  const Node& node = nodes_[found->second];
  return node.defined_at == def && !node.equals_parent ? std::optional(found->second)
                                                       : std::nullopt;
}

Mask ExecMasks::of(ReachingDef def) const {
  if (const auto found = known_.find(def.at.rank()); found != known_.end())
    return resolved(found->second);
  if (def.is_merge()) return merge(def);
  const Mask mask = written_by(def.at);
  return resolved(known_.try_emplace(def.at.rank(), mask).first->second);
}

/// A phi of EXEC. Its parent covers the masks on forward edges, provided that the masks on back
/// edges are subsets of the phi.
Mask ExecMasks::merge(ReachingDef def) const {
  const Mask mask = known_[def.at.rank()] = make(def, all_lanes);
  const ir::Block& block = function_.blocks[def.at.block];
  // A kernel that preloads its arguments has a second entry, at a fixed offset.
  const bool is_start = def.at.block == 0 || (function_.kernel && block.is_fixed);
  std::optional<Mask> common;
  if (block.is_entry || block.predecessors.empty()) {
    if (!is_start || !entry_) return mask;
    common = entry_;
  }
  bool is_same = true;
  for (const ir::BlockIndex before : block.predecessors) {
    const Mask incoming =
        at({before, static_cast<std::uint32_t>(function_.blocks[before].instructions.size())});
    if (ranks_[before] >= ranks_[def.at.block] && !is_subset(incoming, mask)) return mask;
    if (is_subset(incoming, mask)) {
      is_same = is_same && incoming == mask;
      continue;
    }
    is_same = is_same && common.value_or(incoming) == incoming;
    common = common.value_or(incoming);
    while (!is_subset(incoming, *common)) common = resolved(parent(*common));
  }
  nodes_[mask] = {common.value_or(all_lanes), def, is_same && common.has_value()};
  return resolved(mask);
}

/// The mask that `operand` holds at `at`, if it is EXEC, a saved EXEC, or all ones.
std::optional<Mask> ExecMasks::mask_in(const ir::Operand& operand, Position at) const {
  if (operand.is(exec_)) return this->at(at);
  if (operand.is_inline() && isa::delivered_bits(operand, mc::ValueType::int32) == 0xffffffff)
    return all_lanes;
  if (!operand.is_register() || operand.reg().is_virtual() || operand.reg().halves != exec_.halves)
    return {};
  constexpr unsigned max_merges = 4;
  return saved_in(operand.reg(), at, max_merges);
}

/// Compilers duplicate the tails of branches, so each path may have its own copy of a save.
std::optional<Mask> ExecMasks::saved_in(mc::Register value, Position at, unsigned merges) const {
  const ReachingDef saved = reaching_.reaching_def(unit_of(value), at);
  if (saved != reaching_.reaching_def(unit_of(value) + exec_.dwords() - 1, at)) return {};
  if (saved.is_merge()) {
    const ir::Block& block = function_.blocks[saved.at.block];
    if (merges == 0 || block.is_entry) return {};
    std::optional<Mask> common;
    for (const ir::BlockIndex before : block.predecessors) {
      if (ranks_[before] >= ranks_[saved.at.block]) return {};
      const std::optional<Mask> each = saved_in(value, function_.end_of(before), merges - 1);
      if (!each || common.value_or(*each) != each) return {};
      common = each;
    }
    return common;
  }
  if (std::pair(ranks_[saved.at.block], saved.at.index) >= std::pair(ranks_[at.block], at.index))
    return {};

  const ir::Instruction& save = function_[saved.at];
  if (save.operands.empty() || !save.operands[0].is(value) || ir::clobbers_all_registers(save))
    return {};
  if (save.opcode->has(isa::Trait::saves_exec) ||
      (save.opcode->exec_op == ExecOp::move && save.operands[1].is(exec_)))
    return this->at(saved.at);
  return {};
}

Mask ExecMasks::written_by(Position at) const {
  const ir::Instruction& instruction = function_[at];
  const bool is_whole = std::ranges::any_of(instruction.operands, [&](const ir::Operand& each) {
    return each.is_definition() && each.reg().covers(exec_);
  });
  if (!is_whole || ir::clobbers_all_registers(instruction)) return make({at}, all_lanes);
  if (instruction.opcode->kinds.has(isa::Kind::compare)) return make({at}, this->at(at));

  const ExecOp operation = instruction.opcode->exec_op;
  const bool saves = instruction.opcode->has(isa::Trait::saves_exec);
  if (operation == ExecOp::none) return make({at}, all_lanes);
  const std::optional<Mask> first = mask_in(instruction.operands[1], at);
  if (operation == ExecOp::move) return first ? *first : make({at}, all_lanes);

  const std::optional<Mask> second = saves ? this->at(at) : mask_in(instruction.operands[2], at);
  if (operation == ExecOp::bit_or) {
    if (first == all_lanes || second == all_lanes) return all_lanes;
    if (first && second && is_subset(*first, *second)) return *second;
    return first && second && is_subset(*second, *first) ? *first : make({at}, all_lanes);
  }
  const std::optional<Mask> bound = operation == ExecOp::and_not || !second ? first : second;
  return make({at}, bound.value_or(all_lanes));
}

}  // namespace wavehone::analysis
