#include "analysis/exec_masks.h"

#include <algorithm>
#include <limits>

#include "ir/entry.h"
#include "isa/constants.h"
#include "isa/names.h"
#include "support/text.h"

namespace wavehone::analysis {
namespace {

using ir::Position;

/// "S_AND_SAVEEXEC_B64" is "S_AND_SAVEEXEC", whatever the wave's size.
std::string_view scalar_operation(const ir::Instruction& instruction) {
  return isa::without_suffixes(isa::operation_of(instruction.opcode->name), {"_B32", "_B64"});
}

}  // namespace

ExecMasks::ExecMasks(const ir::Function& function, const ReachingDefs& reaching)
    : function_(function),
      reaching_(reaching),
      exec_(function.target().lane_mask(mc::named::exec)) {
  if (ir::has_undefined_inactive_lanes(function)) entry_ = make({}, all_lanes);
  // In program order, the recursion stays shallow.
  for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block) {
    std::ignore = at({block, 0});
    for (const Position write : reaching.writes(unit_of(exec_), {block, 0}))
      std::ignore = of({write});
  }
  for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block) tabulate(block);
  if (!entry_) return;
  find_widened_code();
  function.for_each_position([&](Position at) {
    if (!function[at].opcode->kinds.has(isa::Kind::lane_write)) return;
    ir::for_each_write(function[at], [&](mc::Register each) {
      if (!each.is_virtual()) has_lane_writes_.set(unit_of(each));
    });
  });
}

void ExecMasks::find_widened_code() {
  first_widened_.assign(ranges_.size(), std::numeric_limits<std::uint32_t>::max());
  std::vector<ir::BlockIndex> pending;
  for (ir::BlockIndex block = 0; block < ranges_.size(); ++block) {
    const auto wide = std::ranges::find_if(ranges_[block], [&](const MaskRange& each) {
      return !each.mask || !is_subset(*each.mask, *entry_);
    });
    if (wide == ranges_[block].end()) continue;
    first_widened_[block] = wide->first;
    pending.push_back(block);
  }
  while (!pending.empty()) {
    const ir::BlockIndex block = pending.back();
    pending.pop_back();
    for (const ir::BlockIndex next : function_.blocks[block].successors) {
      if (std::exchange(first_widened_[next], 0) != 0) pending.push_back(next);
    }
  }
}

Mask ExecMasks::defined_lanes(Unit unit, Position at) const {
  const bool is_narrow = entry_ && at.index < first_widened_[at.block] && !has_lane_writes_[unit];
  return is_narrow ? *entry_ : all_lanes;
}

void ExecMasks::tabulate(ir::BlockIndex block) {
  const auto low = reaching_.writes(unit_of(exec_), {block, 0});
  const auto high = reaching_.writes(unit_of(exec_.element(exec_.dwords() - 1)), {block, 0});
  std::vector<Position> writes;
  std::ranges::set_union(low, high, std::back_inserter(writes));
  SmallVector<MaskRange, 1> ranges{{0, whole_at({block, 0})}};
  for (const Position write : writes)
    ranges.push_back({write.index + 1, whole_at({block, write.index + 1})});
  ranges_.push_back(ranges);
  merged_.push_back(made_at({{block, ReachingDef::merge}}));
  made_.emplace_back();
  for (const Position write : low) {
    if (const std::optional<Mask> mask = made_at({write}))
      made_.back().push_back({write.index, *mask});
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
  const ReachingDef high =
      reaching_.reaching_def(static_cast<Unit>(unit_of(exec_) + exec_.dwords() - 1), at);
  return low == high ? std::optional(of(low)) : std::nullopt;
}

Mask ExecMasks::at(Position at) const {
  if (const std::optional<Mask> whole = whole_at(at)) return *whole;
  // The halves were written apart. No two places can be said to share such a mask.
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

std::optional<Mask> ExecMasks::made_at(ReachingDef def) const {
  const auto found = known_.find(def.at.rank());
  if (found == known_.end() || found->second == all_lanes || found->second == entry_) return {};
  const Node& node = nodes_[found->second];
  return node.made_at == def && !node.equals_parent ? std::optional(found->second) : std::nullopt;
}

Mask ExecMasks::of(ReachingDef def) const {
  if (const auto found = known_.find(def.at.rank()); found != known_.end())
    return resolved(found->second);
  if (def.is_merge()) return merge(def);
  const Mask mask = written_by(def.at);
  return resolved(known_.try_emplace(def.at.rank(), mask).first->second);
}

/// The masks that come round a loop must descend from this one. The others give its parent.
Mask ExecMasks::merge(ReachingDef def) const {
  const Mask mask = known_[def.at.rank()] = make(def, all_lanes);
  const ir::Block& block = function_.blocks[def.at.block];
  // A kernel that preloads its arguments has a second start, at a fixed place.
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
    if (before >= def.at.block && !is_subset(incoming, mask)) return mask;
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
std::optional<Mask> ExecMasks::held_by(const ir::Operand& operand, Position at) const {
  if (operand.is(exec_)) return this->at(at);
  if (operand.is_inline() && isa::delivered_bits(operand, mc::ValueType::int32) == 0xffffffff)
    return all_lanes;
  if (!operand.is_register() || operand.reg().is_virtual() || operand.reg().halves != exec_.halves)
    return {};
  const Unit first = unit_of(operand.reg());
  const ReachingDef saved = reaching_.reaching_def(first, at);
  if (saved.is_merge() || saved.at >= at ||
      saved != reaching_.reaching_def(static_cast<Unit>(first + exec_.dwords() - 1), at))
    return {};

  const ir::Instruction& save = function_[saved.at];
  if (save.operands.empty() || !save.operands[0].same_value(operand) ||
      clobbers_all_registers(save))
    return {};
  const std::string_view operation = scalar_operation(save);
  if (operation.ends_with("_SAVEEXEC") || (operation == "S_MOV" && save.operands[1].is(exec_)))
    return this->at(saved.at);
  return {};
}

Mask ExecMasks::written_by(Position at) const {
  const ir::Instruction& instruction = function_[at];
  const bool is_whole = std::ranges::any_of(instruction.operands, [&](const ir::Operand& each) {
    return each.is_definition() && each.reg().covers(exec_);
  });
  if (!is_whole || clobbers_all_registers(instruction)) return make({at}, all_lanes);
  if (instruction.opcode->kinds.has(isa::Kind::compare)) return make({at}, this->at(at));

  const std::string_view operation = scalar_operation(instruction);
  const bool saves = operation.ends_with("_SAVEEXEC");
  if (!has_word("S_MOV S_AND S_ANDN2 S_OR S_AND_SAVEEXEC S_OR_SAVEEXEC", operation))
    return make({at}, all_lanes);
  const std::optional<Mask> first = held_by(instruction.operands[1], at);
  if (operation == "S_MOV") return first ? *first : make({at}, all_lanes);

  const std::optional<Mask> second = saves ? this->at(at) : held_by(instruction.operands[2], at);
  if (operation.starts_with("S_OR")) {
    if (first == all_lanes || second == all_lanes) return all_lanes;
    if (first && second && is_subset(*first, *second)) return *second;
    return first && second && is_subset(*second, *first) ? *first : make({at}, all_lanes);
  }
  const std::optional<Mask> bound = operation == "S_ANDN2" || !second ? first : second;
  return make({at}, bound.value_or(all_lanes));
}

}  // namespace wavehone::analysis
