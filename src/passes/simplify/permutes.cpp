// `v_perm_b32` picks any byte, so a shift by whole bytes before it is a change of its selector.
// Rounding to bf16 has a select between the two, which puts in a NaN:
//
// v_lshrrev_b32 t, 16, x
// v_cndmask_b32 u, 0x7fff, t, vcc          =>   v_cndmask_b32 u, 0x7fff7fff, x, vcc
// v_perm_b32    d, w, u, 0x05040100             v_perm_b32    d, w, u, 0x05040302
//
// On gfx9 both constants are in registers. The NaN is repeated in both halves, so that it still
// serves the selects which do not change.
#include <algorithm>
#include <map>

#include "analysis/demanded_bits.h"
#include "analysis/known_bits.h"
#include "analysis/register_usage.h"
#include "ir/encoding/select.h"
#include "passes/fold/fold_operand.h"
#include "passes/simplify/placement.h"
#include "passes/simplify/rewrites.h"

namespace wavehone::passes {
namespace {

using analysis::constant_of;
using ir::Instruction;
using ir::IntegerAlu;
using ir::IntegerOp;
using ir::IntegerSource;
using ir::Operand;
using ir::Position;
using mc::Register;

constexpr std::uint32_t low_half = 0xffff;
constexpr std::uint32_t repeated(std::uint32_t bits) { return (bits & low_half) * 0x10001U; }

/// The edits by which one source of a permute does without a shift.
struct Unshift {
  unsigned bytes = 0;  ///< how far up the source's bytes now are
  std::optional<Position> shift;
  /// The select, and the producer of the shift's source if that gets another destination.
  SmallVector<std::pair<Position, Instruction>, 1> replacements;
  std::optional<Position> constant;  ///< the move whose constant must be repeated
};

/// The new form of one permute.
struct Plan {
  Position at;
  IntegerAlu permute;  ///< with its old selector
  std::uint32_t selector = 0;
  SmallVector<Unshift, 2> unshifts;
};
using Plans = std::vector<const Plan*>;

/// `selector` for when the bytes of `source` are `bytes` further up. Nothing if it picks a sign, or
/// a byte that the shift filled with zeros.
std::optional<std::uint32_t> moved_up(std::uint32_t selector, std::size_t source, unsigned bytes) {
  for (unsigned shift = 0; shift < 32; shift += 8) {
    const unsigned picked = selector >> shift & 0xffU;
    if (picked / 4 == 2) return {};
    if (picked / 4 != 1 - source) continue;
    if (picked % 4 + bytes > 3) return {};
    selector += bytes << shift;
  }
  return selector;
}

/// With both sources in VGPRs, a permute has room for any selector.
bool is_vgpr(const IntegerSource& source) {
  return source.value.is_register() && source.value.reg().is_vector();
}

class Planner {
 public:
  explicit Planner(Sweep& sweep) : sweep_(sweep), def_use_(sweep.def_use) {}

  std::optional<Plan> plan(Position at) {
    const std::optional<IntegerAlu> permute = sweep_.alu_at(at);
    const auto selector = permute ? constant_of(def_use_, permute->sources[2], at) : std::nullopt;
    if (!selector || !std::ranges::all_of(std::span(permute->sources).first(2), is_vgpr)) return {};
    Plan plan{at, *permute, *selector};
    for (const std::size_t index : {0U, 1U}) {
      IntegerSource source = permute->sources[index];
      std::optional<Unshift> unshift = past_shift(source, at);
      if (!unshift) unshift = past_select(source, at);
      const auto moved = unshift ? moved_up(plan.selector, index, unshift->bytes) : std::nullopt;
      if (!moved) continue;
      plan.selector = *moved;
      plan.permute.sources[index] = source;
      plan.unshifts.push_back(std::move(*unshift));
    }
    const bool saves = std::ranges::any_of(
        plan.unshifts, [](const Unshift& each) { return each.shift.has_value(); });
    return saves ? std::optional(std::move(plan)) : std::nullopt;
  }

 private:
  /// Changes `source` to the register that was shifted.
  std::optional<Unshift> past_shift(IntegerSource& source, Position reader) {
    const std::optional<Position> at = sweep_.private_definition(source.value, reader);
    const std::optional<IntegerAlu> shift = at ? sweep_.alu_at(*at) : std::nullopt;
    if (!shift || !shift->is(IntegerOp::shift_right) || shift->has_fields()) return {};
    const std::optional<std::uint32_t> amount = constant_of(def_use_, shift->sources[1], *at);
    const Operand& value = shift->sources[0].value;
    if (!amount || *amount % 8 != 0 || *amount - 1 >= 31 || !is_vgpr(shift->sources[0])) return {};
    Unshift unshift{*amount / 8, at};
    if (sweep_.reaches(value, *at, reader) && extend(value.reg(), *at, reader)) {
      source.value = value;
    } else if (auto producer = redirected_producer(*shift, *at)) {
      unshift.replacements.push_back(std::move(*producer));
    } else {
      sweep_.miss(*at, "not removed: its source changes before its reader", reader);
      return {};
    }
    return unshift;
  }

  // v_add3_u32    x, a, b, c     =>   v_add3_u32 t, a, b, c
  // v_lshrrev_b32 t, 16, x
  std::optional<std::pair<Position, Instruction>> redirected_producer(const IntegerAlu& shift,
                                                                      Position at) {
    const std::optional<Position> from = sweep_.private_definition(shift.sources[0].value, at);
    std::optional<IntegerAlu> producer = from ? sweep_.alu_at(*from) : std::nullopt;
    // Selects, permutes and shifts may belong to another plan.
    if (!producer || producer->function.inner != IntegerOp::add) return {};
    const Register result = shift.destination.reg();
    if (!is_untouched_between(result, *from, at, sweep_.function)) return {};
    producer->destination = shift.destination;
    std::optional<Instruction> changed = ir::encode(*producer, sweep_.function);
    if (!changed || may_be_loading(result, *from, sweep_.function) || !extend(result, *from, at))
      return {};
    return std::pair(*from, std::move(*changed));
  }

  /// Reserves `value` from one place of a block to another, unless a plan has done so already.
  bool extend(Register value, Position from, Position to) {
    std::map<Position, Position>& ranges = extended_[isa::unit_of(value)];
    const auto next = ranges.lower_bound(to);
    if (next != ranges.begin() && from < std::prev(next)->second) return false;
    ranges.emplace(from, to);
    return true;
  }

  std::optional<Unshift> past_select(const IntegerSource& source, Position reader) {
    const std::optional<Position> at = sweep_.private_definition(source.value, reader);
    std::optional<IntegerAlu> select = at ? sweep_.alu_at(*at) : std::nullopt;
    if (!select || !select->is(IntegerOp::select) || !select->result.is_whole()) return {};
    for (const std::size_t index : {0U, 1U}) {
      IntegerSource& fixed = select->sources[index];
      IntegerSource& other = select->sources[1 - index];
      const std::optional<std::uint32_t> bits = constant_of(def_use_, fixed, *at);
      if (!bits || !fixed.field.is_whole()) continue;
      std::optional<Unshift> unshift;
      if (other.field == ir::BitField{16, 16}) unshift = Unshift{2};  // SDWA does the shift
      if (other.field.is_whole()) unshift = past_shift(other, *at);
      if (!unshift || unshift->bytes != 2) return {};
      if (!fixed.value.is_register()) {
        fixed = ir::integer_constant(*bits << 16U);
      } else if (*bits != repeated(*bits)) {
        unshift->constant = def_use_.definition(fixed.value.reg(), *at);
        if (!can_repeat(*unshift->constant)) return {};
      }
      std::optional<Instruction> changed = encode_select(*select, sweep_.function[*at]);
      if (!changed || changed->size > sweep_.function[*at].size) return {};
      unshift->replacements.emplace_back(*at, std::move(*changed));
      return unshift;
    }
    return {};
  }

  /// `select`, without its fields, on the lane mask of `original`.
  [[nodiscard]] std::optional<Instruction> encode_select(const IntegerAlu& select,
                                                         const Instruction& original) const {
    const ir::Function& function = sweep_.function;
    const Operand* named_mask = original.find(mc::Role::src2);
    const Operand vcc = Operand::of(function.target().lane_mask(mc::named::vcc));
    return ir::smallest_encoding(
        {.operation = isa::integer_opcode(*function.isa, select.function, false),
         .destination = select.destination,
         .sources = {{select.sources[0].value, mc::ValueType::int32},
                     {select.sources[1].value, mc::ValueType::int32},
                     {named_mask != nullptr ? *named_mask : vcc}}},
        function);
  }

  /// Whether nothing reads the high half of the constant that `move` sets, which is a literal.
  bool can_repeat(Position move) {
    const auto [entry, is_new] = repeatable_.try_emplace(move);
    if (!is_new) return entry->second;
    entry->second = sweep_.function[move].has_literal() &&
                    analysis::demanded_bits(def_use_, move).bits <= low_half;
    if (!entry->second)
      sweep_.miss(move, "not repeated in the high half for v_perm_b32: that half is read");
    return entry->second;
  }

  Sweep& sweep_;
  const analysis::DefUse& def_use_;
  std::map<Position, bool> repeatable_;
  /// By unit: the ends of the disjoint ranges that plans add to its live range, by their starts.
  std::map<isa::RegUnit, std::map<Position, Position>> extended_;
};

/// Finds a place for each new selector, and makes the edits of the plans that get one.
class SelectorAssigner {
 public:
  SelectorAssigner(Sweep& sweep, std::span<const Plan> plans)
      : sweep_(sweep),
        function_(sweep.function),
        def_use_(sweep.def_use),
        loops_(sweep.analyses.get<analysis::LoopInfo>()),
        sgpr_count_(std::min(analysis::registers_named(function_).sgprs, mc::named::sgpr_count)) {
    for (const Plan& plan : plans) {
      const Operand& old = plan.permute.sources[2].value;
      if (old.is_register()) {
        groups_[{*def_use_.definition(old.reg(), plan.at), plan.selector}].push_back(&plan);
      } else {
        apply(plan, ir::integer_constant(plan.selector).value);
      }
    }
  }

  void run() && {
    for (const auto& [key, plans] : groups_) {
      if (change_in_place(key.first, plans)) continue;
      std::map<ir::BlockIndex, Plans> by_block;
      for (const Plan* plan : plans) by_block[plan->at.block].push_back(plan);
      for (const auto& [block, local] : by_block) {
        if (share_register(local) || take_free_register(local) || use_literal(local)) continue;
        sweep_.miss(local.front()->at, "keeps its shifts: no SGPR is free for another selector");
      }
    }
  }

 private:
  bool apply(const Plan& plan, const Operand& selector) {
    IntegerAlu permute = plan.permute;
    permute.sources[2].value = selector;
    std::optional<Instruction> changed = ir::encode(permute, function_);
    if (!changed) return false;
    sweep_.replace(plan.at, std::move(*changed));
    for (const Unshift& each : plan.unshifts) {
      if (each.shift) sweep_.erase(*each.shift);
      for (const auto& [at, instruction] : each.replacements) sweep_.replace(at, instruction);
      if (!each.constant || !sweep_.claim({*each.constant})) continue;
      const IntegerSource old = sweep_.alu_at(*each.constant)->sources[0];
      set_constant(*each.constant, repeated(*constant_of(def_use_, old, *each.constant)));
    }
    return true;
  }

  void apply_all(const Plans& plans, Register selector) {
    for (const Plan* plan : plans) apply(*plan, Operand::of(selector));
  }

  [[nodiscard]] Instruction move_of(Register to, std::uint32_t bits) const {
    const Operand destination{Operand::of(to), ir::OperandFlag::definition};
    return make_constant_move(destination, std::array{bits}, function_).value();
  }

  void set_constant(Position move, std::uint32_t bits) {
    sweep_.replace(move, move_of(function_[move].operands[0].reg(), bits));
  }

  /// If these permutes are all that read the old selector.
  bool change_in_place(Position move, const Plans& plans) {
    const Register held = function_[move].operands[0].reg();
    const auto is_planned = [&](Position reader) {
      const auto found = std::ranges::lower_bound(plans, reader, {}, &Plan::at);
      return found != plans.end() && (*found)->at == reader &&
             !(*found)->permute.sources[0].value.is(held) &&
             !(*found)->permute.sources[1].value.is(held);
    };
    if (shared_.overlaps(held) || written_.overlaps(held) ||
        !def_use_.is_dead(move, held, is_planned) || !sweep_.claim({move})) {
      return false;
    }
    written_.add(held);
    set_constant(move, plans.front()->selector);
    apply_all(plans, held);
    return true;
  }

  /// If another SGPR holds the new selector already.
  bool share_register(const Plans& plans) {
    for (unsigned index = 0; index < sgpr_count_; ++index) {
      const Register held = Register::of(mc::Bank::sgpr, index);
      const auto holds_it = [&](const Plan* plan) {
        return constant_of(def_use_, {Operand::of(held)}, plan->at) == plan->selector;
      };
      if (written_.overlaps(held) || !std::ranges::all_of(plans, holds_it)) continue;
      shared_.add(held);
      apply_all(plans, held);
      return true;
    }
    return false;
  }

  /// Sets a dead SGPR as far outside the loops as it can. That takes 8 bytes, and each shift that
  /// goes saves 4.
  bool take_free_register(const Plans& plans) {
    std::size_t shifts = 0;
    for (const Plan* plan : plans) {
      for (const Unshift& each : plan->unshifts) shifts += each.shift ? 1 : 0;
    }
    if (shifts < 2) return false;
    const Position first = plans.front()->at;
    for (const unsigned index : loops_.enclosing(first.block)) {
      const std::optional<Position> before = last_before(loops_.loops()[index], loops_, function_);
      if (before && set_free_register(*before, plans)) return true;
    }
    return set_free_register(first, plans);
  }

  bool set_free_register(Position at, const Plans& plans) {
    for (unsigned index = 0; index < sgpr_count_ && !function_[at].is_pinned; ++index) {
      const Register free = Register::of(mc::Bank::sgpr, index);
      const auto lasts = [&](const Plan* plan) {
        return def_use_.is_unclobbered(free, at, plan->at);
      };
      if (shared_.overlaps(free) || written_.overlaps(free) || function_[at].reads(free) ||
          function_[at].writes(free) || !def_use_.is_dead(at, free) ||
          !std::ranges::all_of(plans, lasts) || may_be_loading(free, at, function_)) {
        continue;
      }
      written_.add(free);
      sweep_.insert(at, move_of(free, plans.front()->selector));
      apply_all(plans, free);
      return true;
    }
    return false;
  }

  bool use_literal(const Plans& plans) {
    return std::ranges::all_of(plans, [&](const Plan* plan) {
      return apply(*plan, ir::integer_constant(plan->selector).value);
    });
  }

  Sweep& sweep_;
  const ir::Function& function_;
  const analysis::DefUse& def_use_;
  const analysis::LoopInfo& loops_;
  unsigned sgpr_count_;
  /// By the move that sets the old selector, and the new selector. Each is in program order.
  std::map<std::pair<Position, std::uint32_t>, Plans> groups_;
  // The snapshot does not show this sweep's new reads and writes.
  isa::RegSet shared_;
  isa::RegSet written_;
};

}  // namespace

void fold_shifts_into_permutes(Sweep& sweep) {
  Planner planner(sweep);
  std::vector<Plan> plans;
  sweep.function.for_each_position([&](Position at) {
    const isa::IntegerRow* row = isa::integer_row_of(*sweep.function[at].opcode);
    if (row == nullptr || row->function.inner != IntegerOp::permute) return;
    if (std::optional<Plan> plan = planner.plan(at)) plans.push_back(std::move(*plan));
  });
  if (!plans.empty()) SelectorAssigner(sweep, plans).run();
}

}  // namespace wavehone::passes
