#include "analysis/reaching_defs.h"

#include <algorithm>
#include <array>

#include "analysis/cfg.h"

namespace wavehone::analysis {

using ir::Position;

ReachingDefs::Lists::Lists(std::span<const RangeAccess> ranges) {
  std::array<std::int64_t, isa::max_reg_units + 1>
      steps{};  // from each list's size to the next one's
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
  std::array<SlotIndex*, isa::max_reg_units> ends{};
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
      ir::for_each_access(instruction, function.is_mir(),
                          [&](unsigned first, unsigned end, bool is_write) {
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

// Optimistic iteration: a block inherits the definition that its predecessors agree on, and gets a
// merge once they disagree.
const std::vector<ReachingDefs::EncodedDef>& ReachingDefs::defs_on_entry(RegUnit unit) const {
  if (unit >= on_entry_.size()) on_entry_.resize(unit + 1);
  std::vector<EncodedDef>& entering = on_entry_[unit];
  if (!entering.empty()) return entering;
  const auto count = static_cast<ir::BlockIndex>(function_.blocks.size());
  entering.resize(count, unknown);
  std::vector<EncodedDef> written(count, unknown);
  for (const SlotIndex slot : writes_[unit]) written[position_of(slot).block] = slot;

  // Layout order mostly converges at once, but against the flow it takes one sweep per block.
  constexpr unsigned sweeps_in_layout_order = 4;
  std::vector<ir::BlockIndex> order;
  unsigned sweeps = 0;
  for (bool changed = true; std::exchange(changed, false); ++sweeps) {
    if (sweeps == sweeps_in_layout_order) order = reverse_postorder(function_);
    for (ir::BlockIndex rank = 0; rank < count; ++rank) {
      const ir::BlockIndex block = order.empty() ? rank : order[rank];
      const EncodedDef merged = 2 * block;
      if (entering[block] == merged) continue;
      const ir::Block& each = function_.blocks[block];
      EncodedDef found = each.is_entry || each.predecessors.empty() ? merged : unknown;
      for (const ir::BlockIndex before : each.predecessors) {
        const EncodedDef leaving = written[before] != unknown ? written[before] : entering[before];
        if (leaving != unknown) found = found == unknown || found == leaving ? leaving : merged;
      }
      changed = std::exchange(entering[block], found) != found || changed;
    }
  }
  return entering;
}

ReachingDef ReachingDefs::reaching_def(RegUnit unit, Position at) const {
  const std::span<const SlotIndex> all = writes_[unit];
  const auto earlier = all.first(all.size() - from(at, all).size());
  if (!earlier.empty() && earlier.back() >= block_slots_[at.block])
    return {position_of(earlier.back())};
  const EncodedDef source = defs_on_entry(unit)[at.block];
  if (source == unknown) return {{at.block, ReachingDef::merge}};  // unreachable
  return {source % 2 != 0 ? position_of(source) : Position{source / 2, ReachingDef::merge}};
}

std::vector<Position> ReachingDefs::writes(RegUnit unit, Position at) const {
  std::vector<Position> found;
  for (const SlotIndex slot : from(at, writes_[unit])) {
    if (slot >= block_slots_[at.block + 1]) break;
    if (found.empty() || found.back() != position_of(slot)) found.push_back(position_of(slot));
  }
  return found;
}

}  // namespace wavehone::analysis
