#include "analysis/reaching_defs.h"

#include <algorithm>
#include <array>

#include "analysis/loops.h"
#include "isa/dpp.h"

namespace wavehone::analysis {

using ir::Position;

const ir::Operand* unread_old_value(const ir::Instruction& instruction, bool is_mir) {
  const ir::Operand* old =
      instruction.opcode->is(isa::Flag::dpp) ? instruction.find(mc::Role::old) : nullptr;
  if (old == nullptr || (is_mir && !old->flags.has(ir::OperandFlag::undef))) return nullptr;
  const bool writes_all = instruction.field(mc::Role::bound_ctrl) != 0 &&
                          instruction.field(mc::Role::row_mask) == isa::full_dpp_mask &&
                          instruction.field(mc::Role::bank_mask) == isa::full_dpp_mask;
  return writes_all && !instruction.keeps_part_of_result() ? old : nullptr;
}

bool clobbers_all_registers(const ir::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  return opcode.is_call || opcode.control == isa::Control::call ||
         opcode.control == isa::Control::indirect_call ||
         opcode.has(isa::Trait::sees_all_registers) || opcode.has(isa::Trait::relative_registers);
}

namespace {

/// Calls `visit` with the first unit, the end, and whether they are written. Reads come first.
template <typename Visit>
void for_each_access(const ir::Instruction& instruction, bool is_mir, Visit visit) {
  if (clobbers_all_registers(instruction)) {
    for (const bool is_write : {false, true}) visit(Unit{0}, unit_count, is_write);
    return;
  }
  const auto add = [&](mc::Register value, bool is_write) {
    if (value.is_virtual()) return;
    const Unit first = unit_of(value);
    visit(first, static_cast<Unit>(first + value.dwords()), is_write);
  };
  const ir::Operand* unread = unread_old_value(instruction, is_mir);
  ir::for_each_read(instruction, [&](mc::Register each) {
    if (unread != nullptr && unread->is(each)) {
      unread = nullptr;  // another operand may name the same register
    } else {
      add(each, false);
    }
  });
  ir::for_each_write(instruction, [&](mc::Register each) {
    if (each.halves == 1) add(each, false);
  });
  ir::for_each_write(instruction, [&](mc::Register each) { add(each, true); });
}

}  // namespace

ReachingDefs::Lists::Lists(std::span<const RangeAccess> ranges) {
  std::array<std::int64_t, unit_count + 1> steps{};  // from each list's size to the next one's
  unsigned units = 0;
  for (const RangeAccess& range : ranges) {
    ++steps[range.first];
    --steps[range.end];
    units = std::max(units, range.end);
  }
  starts_.resize(units + 1);
  std::int64_t size = 0;
  for (unsigned unit = 0; unit < units; ++unit)
    starts_[unit + 1] = starts_[unit] + static_cast<std::size_t>(size += steps[unit]);

  slots_ = std::make_unique_for_overwrite<SlotIndex[]>(
      starts_.back());  // NOLINT(modernize-avoid-c-arrays)
  std::array<SlotIndex*, unit_count> ends{};
  for (unsigned unit = 0; unit < units; ++unit) ends[unit] = slots_.get() + starts_[unit];
  for (const auto [slot, first, end] : ranges) {
    for (unsigned unit = first; unit < end; ++unit) *ends[unit]++ = slot;
  }
}

ReachingDefs::ReachingDefs(const ir::Function& function) : function_(function) {
  const std::size_t count = function.instruction_count();
  std::vector<RangeAccess> ranges;
  std::vector<RangeAccess> writes;
  ranges.reserve(5 * count);
  writes.reserve(2 * count);
  positions_.reserve(count);
  SlotIndex slot = 0;
  for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block) {
    block_slots_.push_back(slot);
    std::uint32_t index = 0;
    for (const ir::Instruction& instruction : function.blocks[block].instructions) {
      positions_.push_back({block, index++});
      for_each_access(instruction, function.is_mir(), [&](Unit first, Unit end, bool is_write) {
        ranges.emplace_back() = {is_write ? slot + 1 : slot, first, end};
        if (is_write) writes.emplace_back() = {slot + 1, first, end};
      });
      slot += 2;
    }
  }
  block_slots_.push_back(slot);
  accesses_ = Lists(ranges);
  writes_ = Lists(writes);
}

std::span<const ReachingDefs::SlotIndex> ReachingDefs::from(
    Position at, std::span<const SlotIndex> slots) const {
  return {std::ranges::lower_bound(slots, slot_of(at)), slots.end()};
}

// Optimistic: a block has the origin that its predecessors agree on, until they no longer do.
const std::vector<ReachingDefs::Source>& ReachingDefs::sources_on_entry(Unit unit) const {
  if (unit >= on_entry_.size()) on_entry_.resize(unit + 1);
  std::vector<Source>& entering = on_entry_[unit];
  if (!entering.empty()) return entering;
  const auto count = static_cast<ir::BlockIndex>(function_.blocks.size());
  entering.resize(count, unknown);
  std::vector<Source> written(count, unknown);
  for (const SlotIndex slot : writes_[unit]) written[position_of(slot).block] = slot;

  // Layout order most often settles at once. Against the flow, it would take a sweep per block.
  constexpr unsigned sweeps_in_layout_order = 4;
  std::vector<ir::BlockIndex> order;
  unsigned sweeps = 0;
  for (bool changed = true; std::exchange(changed, false); ++sweeps) {
    if (sweeps == sweeps_in_layout_order) order = reverse_postorder(function_);
    for (ir::BlockIndex rank = 0; rank < count; ++rank) {
      const ir::BlockIndex block = order.empty() ? rank : order[rank];
      const Source merged = 2 * block;
      if (entering[block] == merged) continue;
      const ir::Block& each = function_.blocks[block];
      Source found = each.is_entry || each.predecessors.empty() ? merged : unknown;
      for (const ir::BlockIndex before : each.predecessors) {
        const Source leaving = written[before] != unknown ? written[before] : entering[before];
        if (leaving != unknown) found = found == unknown || found == leaving ? leaving : merged;
      }
      changed = std::exchange(entering[block], found) != found || changed;
    }
  }
  return entering;
}

ReachingDef ReachingDefs::reaching_def(Unit unit, Position at) const {
  const std::span<const SlotIndex> all = writes_[unit];
  const auto earlier = all.first(all.size() - from(at, all).size());
  if (!earlier.empty() && earlier.back() >= block_slots_[at.block])
    return {position_of(earlier.back())};
  const Source source = sources_on_entry(unit)[at.block];
  if (source == unknown) return {{at.block, ReachingDef::merge}};  // no entry leads here
  return {source % 2 != 0 ? position_of(source) : Position{source / 2, ReachingDef::merge}};
}

std::vector<Position> ReachingDefs::writes(Unit unit, Position at) const {
  std::vector<Position> found;
  for (const SlotIndex slot : from(at, writes_[unit])) {
    if (slot >= block_slots_[at.block + 1]) break;
    if (found.empty() || found.back() != position_of(slot)) found.push_back(position_of(slot));
  }
  return found;
}

}  // namespace wavehone::analysis
