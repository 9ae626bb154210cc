#include "analysis/def_use.h"

#include <algorithm>

#include "analysis/gpr_indexing.h"
#include "analysis/loops.h"

namespace wavehone::analysis {
namespace {

using ir::Position;
using isa::Kind;
using mc::Register;

/// What is left of a vector register's value further along a path.
struct LiveLanes {
  Mask within = all_lanes;     ///< it is in no other lanes
  std::optional<Mask> hidden;  ///< a later write has covered these

  friend bool operator==(const LiveLanes&, const LiveLanes&) = default;
};

/// A loop makes `mask` anew, so what was known of its last value no longer holds.
void forget(LiveLanes& remains, Mask mask, const ExecMasks& masks) {
  if (masks.is_subset(remains.within, mask)) remains.within = masks.parent(mask);
  if (remains.hidden && masks.is_subset(*remains.hidden, mask)) remains.hidden.reset();
}

}  // namespace

bool writes_every_active_lane(const ir::Instruction& instruction) {
  return !instruction.opcode->kinds.has(
             {Kind::lane_write, Kind::inline_assembly, Kind::lds_direct_load}) &&
         !instruction.opcode->is_meta;
}

bool reads_inactive_lanes(const ir::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.kinds.has({Kind::lane_read, Kind::lane_write, Kind::permlane, Kind::mfma, Kind::wmma,
                        Kind::inline_assembly}) ||
      opcode.has(isa::Trait::crosses_lanes) || opcode.is(isa::Flag::vinterp) ||
      clobbers_all_registers(instruction)) {
    return true;
  }
  // Sampling takes derivatives across a quad. DPP8 is a DPP opcode without a control.
  if (opcode.is_image() || !opcode.is(isa::Flag::dpp)) return opcode.is_image();
  return instruction.field(mc::Role::fetch_inactive) != 0 || !opcode.slot_of(mc::Role::dpp_ctrl);
}

bool DefUse::can_describe(const ir::Function& function) {
  return !function.uses(isa::Trait::sets_vskip) && !GprIndexing(function).is_ever_on();
}

const std::vector<ir::BlockIndex>& DefUse::loops_around(ir::BlockIndex block) const {
  if (loops_.empty()) loops_ = enclosing_loops(function_);
  return loops_[block];
}

std::optional<Position> DefUse::definition(Register value, Position at) const {
  if (value.is_virtual()) return virtuals_.only_definition(value);
  const ReachingDef def = reaching().reaching_def(unit_of(value), at);
  if (def.is_merge() || clobbers_all_registers(function_[def.at])) return {};
  for (unsigned index = 1; index < value.dwords(); ++index) {
    if (reaching().reaching_def(static_cast<Unit>(unit_of(value) + index), at) != def) return {};
  }
  if (value.is_scalar()) return def.at;
  const bool is_covered = reads_inactive_lanes(function_[at])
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

// A read cannot see past a write of its own block that covers its lanes. Only a write of all
// defined lanes hides a value from later blocks.
const std::vector<bool>& DefUse::live_in(Unit unit, bool is_vector) const {
  live_in_.resize(unit_count);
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
      if (covered != std::pair(block, active) || reads_inactive_lanes(instruction)) expose(block);
    } else if (!is_vector || writes_every_active_lane(instruction)) {
      hides[block] =
          !is_vector || masks().is_subset(masks().defined_lanes(unit, access.at), active);
      // In a loop, this write may still run under the last trip's value of a mask.
      const auto is_made_later = [&](ExecMasks::MaskDef each) {
        return each.mask == active && each.index >= access.at.index;
      };
      if (std::ranges::none_of(masks().made_in(block), is_made_later)) covered = {block, active};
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
class DefUse::ReaderSearch {
 public:
  ReaderSearch(const DefUse& def_use, Unit unit, bool is_vector, Visit visit)
      : def_use_(def_use),
        masks_(def_use.masks()),
        unit_(unit),
        is_vector_(is_vector),
        visit_(visit) {}

  /// Returns whether all readers were seen.
  bool run(Position definition) && {
    const isa::Opcode& opcode = *def_use_.function_[definition].opcode;
    const bool ignores_exec = opcode.kinds.has({Kind::lane_write, Kind::mfma, Kind::wmma,
                                                Kind::permlane, Kind::lds_direct_load}) ||
                              opcode.has(isa::Trait::crosses_lanes);
    Mask written = all_lanes;
    if (is_vector_)
      written = ignores_exec ? masks_.defined_lanes(unit_, definition) : masks_.at(definition);
    if (!follow({definition.block, definition.index + 1}, {written})) return false;
    // A value that lives on through many blocks is taken to be read anywhere, which keeps time
    // linear. That comes sooner once it is mixed with others, as little can then be done with it.
    constexpr std::size_t max_blocks = 256;
    constexpr std::size_t max_mixed = 32;
    for (std::size_t next = 0; next < entered_.size(); ++next) {
      const auto [block, remains] = entered_[next];
      if (next >= max_mixed && def_use_.reaching().reaching_def(unit_, {block, 0}).at != definition)
        return false;
      if (next == max_blocks || !follow({block, 0}, remains)) return false;
    }
    return true;
  }

 private:
  using Entry = std::pair<ir::BlockIndex, LiveLanes>;

  /// To the end of the block.
  bool follow(Position from, LiveLanes remains) {
    std::span<const ExecMasks::MaskDef> made;
    if (is_vector_ && !def_use_.loops_around(from.block).empty()) {
      made = masks_.made_in(from.block);
      made = {std::ranges::lower_bound(made, from.index, {}, &ExecMasks::MaskDef::index),
              made.end()};
    }
    const auto advance = [&](std::uint32_t index) {
      for (; !made.empty() && made.front().index < index && remains != LiveLanes();
           made = made.subspan(1)) {
        forget(remains, made.front().mask, masks_);
      }
      made = {std::ranges::lower_bound(made, index, {}, &ExecMasks::MaskDef::index), made.end()};
    };
    for (const Access access : def_use_.reaching().accesses(unit_, from)) {
      if (access.at.block != from.block) break;
      advance(access.at.index);
      const ir::Instruction& instruction = def_use_.function_[access.at];
      const Mask active = is_vector_ ? masks_.at(access.at) : all_lanes;
      const bool is_covered = remains.hidden && masks_.is_subset(active, *remains.hidden);
      if (!access.is_write) {
        const bool is_hidden = is_covered && !reads_inactive_lanes(instruction);
        if (!is_hidden && (clobbers_all_registers(instruction) || !visit_(access.at))) return false;
        continue;
      }
      if (is_vector_ && !writes_every_active_lane(instruction)) continue;
      if (masks_.is_subset(remains.within, active)) return true;
      if (!is_covered) remains.hidden = active;
    }
    advance(ReachingDef::merge);
    leave(from.block, remains);
    return !def_use_.function_.blocks[from.block].is_exit;
  }

  void leave(ir::BlockIndex block, const LiveLanes& remains) {
    for (const ir::BlockIndex next : def_use_.function_.blocks[block].successors) {
      if (!def_use_.live_in(unit_, is_vector_)[next]) continue;
      LiveLanes entering = remains;
      if (const auto made = masks_.made_on_entry(next)) forget(entering, *made, masks_);
      // Paths part and meet again nearby, so a repeat is most often among the last few.
      const Entry entry{next, entering};
      const bool may_repeat = std::exchange(was_entered_[next % was_entered_.size()], true);
      if (!may_repeat || std::find(entered_.rbegin(), entered_.rend(), entry) == entered_.rend())
        entered_.push_back(entry);
    }
  }

  const DefUse& def_use_;
  const ExecMasks& masks_;
  Unit unit_;
  bool is_vector_;
  Visit visit_;
  std::vector<Entry> entered_;
  std::array<bool, 256> was_entered_{};  ///< by the low bits of a block's index
};

template <typename Visit>
bool DefUse::visit_readers(Position definition, Register value, Visit visit) const {
  for (unsigned index = 0; index < value.dwords(); ++index) {
    ReaderSearch<Visit> search(*this, unit_of(value.element(index)), !value.is_scalar(), visit);
    if (!std::move(search).run(definition)) return false;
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
  if (!visit_readers(definition, value, collect)) return {};
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

bool DefUse::is_dead(Position definition, Register value, const UseFilter& is_ignored) const {
  const auto passes_over = [&](Position reader) { return is_ignored && is_ignored(reader); };
  if (value.is_virtual()) {
    return std::ranges::all_of(virtuals_.uses(value), passes_over);
  }
  if (value.overlaps(mc::named::null)) return true;
  // The hardware reads these where no operand says so.
  const bool is_plain = !value.is_scalar() || value.end_index() <= mc::named::vcc.end_index() ||
                        value == mc::named::scc;
  if (!is_plain) return false;
  for (const ir::Operand& operand : function_[definition].operands) {
    if (operand.flags.has(ir::OperandFlag::dead) && operand.is(value)) return true;
  }
  return visit_readers(definition, value, passes_over);
}

bool DefUse::is_unclobbered(Register value, Position from, Position to) const {
  if (value.is_virtual()) return virtuals_.definitions(value).size() <= 1;
  value = mc::storage_of(value);
  for (unsigned index = 0; index < value.dwords(); ++index) {
    const auto unit = static_cast<Unit>(unit_of(value) + index);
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
  const std::vector<ir::BlockIndex>& around = loops_around(from.block);
  return !around.empty() && std::ranges::count(loops_around(to.block), around.back()) == 0;
}

}  // namespace wavehone::analysis
