#include "analysis/def_use.h"

#include <algorithm>

#include "analysis/gpr_indexing.h"

namespace wavehone::analysis {
namespace {

using ir::Position;
using mc::Register;

/// The lanes in which a definition's value survives at a later point of a path.
struct LiveLanes {
  Mask within = all_lanes;     ///< the value is in no other lanes
  std::optional<Mask> hidden;  ///< lanes that a later write has overwritten

  friend bool operator==(const LiveLanes&, const LiveLanes&) = default;
};

/// A loop redefines `mask`, so what was known of its previous value no longer holds.
void forget(LiveLanes& lanes, Mask mask, const ExecMasks& masks) {
  if (masks.is_subset(lanes.within, mask)) lanes.within = masks.parent(mask);
  if (lanes.hidden && masks.is_subset(*lanes.hidden, mask)) lanes.hidden.reset();
}

}  // namespace

bool DefUse::can_describe(const ir::Function& function) {
  const auto sets_vskip = [](const ir::Instruction& each) {
    return is(each, isa::Kind::set_vskip);
  };
  return !function.any_instruction(sets_vskip) && !GprIndexing(function).is_ever_on();
}

std::optional<Position> DefUse::definition(Register value, Position at) const {
  if (value.is_virtual()) return virtuals_.only_definition(value);
  const ReachingDef def = reaching().reaching_def(unit_of(value), at);
  if (def.is_merge() || ir::clobbers_all_registers(function_[def.at])) return {};
  for (unsigned index = 1; index < value.dwords(); ++index) {
    if (reaching().reaching_def(unit_of(value) + index, at) != def) return {};
  }
  if (value.is_scalar()) return def.at;
  const bool is_covered = ir::reads_inactive_lanes(function_[at])
                              ? has_defined_lanes(value, def.at)
                              : masks().is_subset(masks().at(at), masks().at(def.at));
  return is_covered ? std::optional(def.at) : std::nullopt;
}

bool DefUse::has_defined_lanes(Register value, Position at) const {
  for (unsigned index = 0; index < value.dwords(); ++index) {
    const Mask defined = masks().defined_lanes(unit_of(value.element(index)), at);
    if (!masks().is_subset(defined, masks().at(at))) return false;
  }
  return true;
}

// Liveness of one unit, which prunes `UseSearch`. A write hides a value from the reads in its own
// block whose lanes it covers, but from later blocks only if it covers all defined lanes.
const std::vector<bool>& DefUse::live_in(RegUnit unit) const {
  const bool is_vector = unit >= isa::first_vector_unit;
  live_in_.resize(isa::max_reg_units);
  std::vector<bool>& is_live = live_in_[unit];
  if (!is_live.empty()) return is_live;
  is_live.resize(function_.blocks.size());
  std::vector<bool> hides(is_live.size());
  std::vector<ir::BlockIndex> pending;
  const auto expose = [&](ir::BlockIndex block) {
    if (is_live[block] || hides[block]) return;
    is_live[block] = true;
    pending.push_back(block);
  };
  std::optional<std::pair<ir::BlockIndex, Mask>> covered;
  for (const Access access : reaching().accesses(unit, {})) {
    const ir::BlockIndex block = access.at.block;
    if (is_live[block] || hides[block]) continue;
    const ir::Instruction& instruction = function_[access.at];
    const Mask active = is_vector ? masks().at(access.at) : all_lanes;
    if (!access.is_write) {
      if (covered != std::pair(block, active) || ir::reads_inactive_lanes(instruction))
        expose(block);
    } else if (!is_vector || ir::writes_every_active_lane(instruction)) {
      hides[block] =
          !is_vector || masks().is_subset(masks().defined_lanes(unit, access.at), active);
      // In a loop, this write may run under the previous iteration's value of the mask.
      const auto is_defined_later = [&](ExecMasks::MaskDef each) {
        return each.mask == active && each.index >= access.at.index;
      };
      if (std::ranges::none_of(masks().defs_in(block), is_defined_later)) covered = {block, active};
    }
  }
  for (ir::BlockIndex block = 0; block < is_live.size(); ++block) {
    if (function_.blocks[block].is_exit) expose(block);
  }
  while (!pending.empty()) {
    const ir::BlockIndex block = pending.back();
    pending.pop_back();
    std::ranges::for_each(function_.blocks[block].predecessors, expose);
  }
  return is_live;
}

/// Follows one dword of a definition's value along all paths.
template <typename Visit>
class DefUse::UseSearch {
 public:
  UseSearch(const DefUse& def_use, RegUnit unit, Visit visit)
      : def_use_(def_use),
        masks_(def_use.masks()),
        unit_(unit),
        is_vector_(unit >= isa::first_vector_unit),
        visit_(visit) {}

  /// Returns whether all readers were seen.
  bool run(Position definition) && {
    Mask written = all_lanes;
    if (is_vector_)
      written = ir::ignores_exec(def_use_.function_[definition])
                    ? masks_.defined_lanes(unit_, definition)
                    : masks_.at(definition);
    if (!follow({definition.block, definition.index + 1}, {written})) return false;
    // To keep time linear, a value that is live through many blocks counts as read anywhere. The
    // limit is lower once the value merges with others, as few rewrites then apply.
    constexpr std::size_t max_blocks = 256;
    constexpr std::size_t max_mixed = 32;
    for (std::size_t next = 0; next < entered_.size(); ++next) {
      const auto [block, lanes] = entered_[next];
      if (next >= max_mixed && def_use_.reaching().reaching_def(unit_, {block, 0}).at != definition)
        return false;
      if (next == max_blocks || !follow({block, 0}, lanes)) return false;
    }
    return true;
  }

 private:
  using Entry = std::pair<ir::BlockIndex, LiveLanes>;

  /// Follows the value from `from` to the end of its block.
  bool follow(Position from, LiveLanes lanes) {
    std::span<const ExecMasks::MaskDef> mask_defs;
    if (is_vector_ && def_use_.loops().depth(from.block) > 0) {
      mask_defs = masks_.defs_in(from.block);
      mask_defs = {std::ranges::lower_bound(mask_defs, from.index, {}, &ExecMasks::MaskDef::index),
                   mask_defs.end()};
    }
    const auto advance = [&](std::uint32_t index) {
      for (; !mask_defs.empty() && mask_defs.front().index < index && lanes != LiveLanes();
           mask_defs = mask_defs.subspan(1)) {
        forget(lanes, mask_defs.front().mask, masks_);
      }
      mask_defs = {std::ranges::lower_bound(mask_defs, index, {}, &ExecMasks::MaskDef::index),
                   mask_defs.end()};
    };
    for (const Access access : def_use_.reaching().accesses(unit_, from)) {
      if (access.at.block != from.block) break;
      advance(access.at.index);
      const ir::Instruction& instruction = def_use_.function_[access.at];
      const Mask active = is_vector_ ? masks_.at(access.at) : all_lanes;
      const bool is_covered = lanes.hidden && masks_.is_subset(active, *lanes.hidden);
      if (!access.is_write) {
        const bool is_hidden = is_covered && !ir::reads_inactive_lanes(instruction);
        if (!is_hidden && (ir::clobbers_all_registers(instruction) || !visit_(access.at)))
          return false;
        continue;
      }
      if (is_vector_ && !ir::writes_every_active_lane(instruction)) continue;
      if (masks_.is_subset(lanes.within, active)) return true;
      if (!is_covered) lanes.hidden = active;
    }
    advance(ReachingDef::merge);
    leave(from.block, lanes);
    return !def_use_.function_.blocks[from.block].is_exit;
  }

  void leave(ir::BlockIndex block, const LiveLanes& lanes) {
    for (const ir::BlockIndex next : def_use_.function_.blocks[block].successors) {
      if (!def_use_.live_in(unit_)[next]) continue;
      LiveLanes entering = lanes;
      if (const auto mask_defs = masks_.def_on_entry(next)) forget(entering, *mask_defs, masks_);
      // Paths mostly rejoin nearby, so a duplicate is searched for from the end.
      const Entry entry{next, entering};
      const bool may_repeat = std::exchange(was_entered_[next % was_entered_.size()], true);
      if (!may_repeat || std::find(entered_.rbegin(), entered_.rend(), entry) == entered_.rend())
        entered_.push_back(entry);
    }
  }

  const DefUse& def_use_;
  const ExecMasks& masks_;
  RegUnit unit_;
  bool is_vector_;
  Visit visit_;
  std::vector<Entry> entered_;
  std::array<bool, 256> was_entered_{};  ///< by the low bits of a block's index
};

template <typename Visit>
bool DefUse::visit_uses(Position definition, Register value, Visit visit) const {
  for (unsigned index = 0; index < value.dwords(); ++index) {
    if (!UseSearch<Visit>(*this, unit_of(value) + index, visit).run(definition)) return false;
  }
  return true;
}

std::optional<std::vector<Position>> DefUse::uses(Position definition, Register value) const {
  if (value.is_virtual()) {
    const std::span<const Position> all = virtuals_.uses(value);
    return std::vector(all.begin(), all.end());
  }
  std::vector<Position> found;
  const auto collect = [&](Position at) {
    found.push_back(at);
    return true;
  };
  if (!visit_uses(definition, value, collect)) return {};
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

bool DefUse::is_dead(Position definition, Register value, const UseFilter& is_ignored) const {
  const auto skips = [&](Position reader) { return is_ignored && is_ignored(reader); };
  if (value.is_virtual()) {
    return std::ranges::all_of(virtuals_.uses(value), skips);
  }
  if (value.overlaps(mc::named::null)) return true;
  // The hardware reads the other named registers without an operand that says so.
  const bool is_plain = !value.is_scalar() || value.end_index() <= mc::named::vcc.end_index() ||
                        value == mc::named::scc;
  if (!is_plain) return false;
  for (const ir::Operand& operand : function_[definition].operands) {
    if (operand.flags.has(ir::OperandFlag::dead) && operand.is(value)) return true;
  }
  return visit_uses(definition, value, skips);
}

bool DefUse::is_unclobbered(Register value, Position from, Position to) const {
  if (value.is_virtual()) return virtuals_.definitions(value).size() <= 1;
  value = mc::storage_of(value);
  for (unsigned index = 0; index < value.dwords(); ++index) {
    const RegUnit unit = unit_of(value) + index;
    if (reaching().reaching_def(unit, from) != reaching().reaching_def(unit, to)) return false;
  }
  return true;
}

std::optional<Position> DefUse::last_write(Register value, Position at) const {
  if (value.is_virtual()) return virtuals_.only_definition(value);
  const ReachingDef def = reaching().reaching_def(unit_of(value), at);
  return def.is_merge() ? std::nullopt : std::optional(def.at);
}

bool DefUse::same_exec(Position from, Position to) const {
  // Before registers are allocated, EXEC across blocks is not final.
  if (function_.is_ssa() && from.block != to.block) return false;
  return is_unclobbered(function_.target().lane_mask(mc::named::exec), from, to) ||
         masks().at(from) == masks().at(to);
}

bool DefUse::leaves_loop(Position from, Position to) const {
  const std::span<const unsigned> around = loops().enclosing(from.block);
  return !around.empty() && std::ranges::count(loops().enclosing(to.block), around.back()) == 0;
}

}  // namespace wavehone::analysis
