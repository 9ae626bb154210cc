#include "passes/dpp/move.h"

#include <algorithm>
#include <tuple>

#include "ir/vopd.h"
#include "isa/constants.h"
#include "isa/dpp.h"
#include "isa/dpp_forms.h"
#include "passes/fold/copy_propagation.h"

namespace wavehone::passes {
namespace {

using analysis::DefUse;
using ir::Instruction;
using ir::Operand;
using ir::Position;
using ir::Role;
using mc::Register;

/// The constant that `writer`, which stands at `at`, makes. Compilers save a literal with
/// `v_bfrev_b32` or `v_not_b32`, which are constant forms of `plain_move` and their own inverses.
std::optional<std::uint32_t> constant_made_by(const Instruction& writer, Position at,
                                              const isa::Opcode& plain_move,
                                              const DefUse& def_use) {
  if (writer.opcode == &plain_move) return dword_in(def_use, writer.operands[1], at);
  for (const isa::ConstantForm& form : def_use.function().isa->forms(plain_move).constant_forms) {
    if (form.opcode != writer.opcode) continue;
    const std::optional<std::uint32_t> bits = dword_in(def_use, writer.operands[1], at);
    return bits ? isa::changed(*bits, form.change) : std::nullopt;
  }
  return {};
}

std::optional<std::uint32_t> old_constant_of(Position move, const Operand& old,
                                             const DefUse& def_use) {
  if (old.flags.has(ir::OperandFlag::undef)) return {};
  if (const auto dwords = constant_in(def_use, old.reg(), move)) {
    return dwords->front() == dwords->back() ? std::optional(dwords->front()) : std::nullopt;
  }
  const ir::Function& function = def_use.function();
  const isa::Opcode* plain_move = function.isa->forms(*function[move].opcode).short_form;
  const std::optional<Position> definition = def_use.definition(old.reg(), move);
  if (!definition || plain_move == nullptr || old.reg().dwords() != 1) return {};
  for (const Instruction& part : ir::split_vopd(function[*definition], function)) {
    if (part.is_pinned || !part.operands[0].is(old.reg())) continue;
    return constant_made_by(part, *definition, *plain_move, def_use);
  }
  return {};
}

std::ptrdiff_t count_reads(const Instruction& instruction, Register value) {
  return std::ranges::count_if(instruction.operands, [&](const Operand& each) {
    return each.is_use() && each.overlaps(value);
  });
}

/// Where `sequence` puts `value` in the tuple that it makes. Nothing if it also uses it otherwise.
std::optional<std::vector<Register>> places_in_tuple(const Instruction& sequence, Register value) {
  const Register tuple = sequence.operands[0].reg();
  std::vector<Register> places;
  for (unsigned index = 0; index + value.dwords() <= tuple.dwords(); ++index) {
    const Register place = tuple.element(index, value.dwords());
    const std::optional<Operand> element = copied_from(sequence, place);
    if (element && element->is(value)) places.push_back(place);
  }
  if (!tuple.is_virtual() || std::ssize(places) != count_reads(sequence, value)) return {};
  return places;
}

/// A MIR instruction that only tells a debugger where a value is.
bool is_debug_use(const Instruction& instruction) {
  return instruction.opcode->is_meta && !instruction.opcode->has_side_effects &&
         std::ranges::none_of(instruction.operands, &Operand::is_definition);
}

/// Adds the uses of `value`, which the instruction at `definition` gives the result of `move`.
std::optional<MissedReason> add_uses(const DppMove& move, Position definition, Register value,
                                     const DefUse& def_use, std::vector<DppUse>& uses) {
  const std::optional<std::vector<Position>> users = def_use.uses(definition, value);
  if (!users) return MissedReason{"code outside the function may read its result"};
  for (const Position at : *users) {
    const Instruction& reader = def_use.function()[at];
    if (value.is_virtual() && (!reader.reads(value) || is_debug_use(reader))) continue;
    if (!def_use.function().is_mir() && only_overwrites(at, value, def_use)) continue;
    if (at <= definition)
      return MissedReason{"its result is read further up, or on a later trip", at};
    if (at.block != move.at.block) {
      // In MIR, EXEC across blocks is not final, and the blocks' live-ins would go stale.
      if (def_use.function().is_mir())
        return MissedReason{"its result is read in another block", at};
      if (def_use.leaves_loop(at, move.at)) return MissedReason{"a loop reads its result", at};
    }
    // The comparison of EXEC holds only if the move dominates the user, as its sole definition
    // does.
    if (!def_use.same_exec(move.at, at)) {  // other lanes would be readable
      return MissedReason{"EXEC changes", def_use.last_write(mc::named::exec, at)};
    }
    if (def_use.definition(value, at) != definition) {
      return MissedReason{"its user also reads other values, or other lanes", at};
    }
    const bool is_sequence = reader.opcode->has(isa::Trait::is_copy_like);
    const auto places = is_sequence ? places_in_tuple(reader, value) : std::nullopt;
    if (!places) uses.push_back({at, value});
    for (const Register place : places.value_or(std::vector<Register>())) {
      if (const auto missed = add_uses(move, at, place, def_use, uses)) return missed;
    }
  }
  return {};
}

/// The uses of a move of one instruction.
OrMissed<std::vector<DppUse>> uses_of_one(const DppMove& move, const DefUse& def_use) {
  std::vector<DppUse> uses;
  if (const auto missed = add_uses(move, move.at, move.result, def_use, uses)) return *missed;
  std::ranges::sort(uses, {}, &DppUse::at);
  const auto twice = std::ranges::adjacent_find(uses, {}, &DppUse::at);
  if (twice != uses.end()) return MissedReason{"its user reads it twice", twice->at};
  return uses;
}

/// The even pair of registers that `own` is a half of.
Register pair_around(Register own) { return Register::of(own.bank, own.index() & ~1U, 2); }

bool have_same_control(const DppMove& left, const DppMove& right) {
  const auto fields = [](const DppMove& move) {
    const ir::Dpp& dpp = move.dpp;
    return std::tuple(dpp.control, dpp.row_mask, dpp.bank_mask, dpp.bound_control,
                      dpp.fetch_inactive, move.selectors);
  };
  return fields(left) == fields(right);
}

}  // namespace

std::optional<DppMove> DppMove::of(const DefUse& def_use, Position at) {
  const Instruction& instruction = def_use.function()[at];
  // llc's later passes expect pseudo opcodes, which DPP8 lacks.
  const bool is_dpp8 = !def_use.function().is_mir() && isa::is_dpp8_move(*instruction.opcode);
  if (!(is_dpp8 || isa::is_dpp_move(*instruction.opcode)) || instruction.is_pinned ||
      instruction.field(Role::src0_modifiers) != 0 || !instruction.extra_operands().empty()) {
    return {};
  }
  const Operand& result = instruction.operands[0];
  DppMove move{.at = at, .source = *instruction.find(Role::src0), .dpp = ir::Dpp::of(instruction)};
  if (!result.is_register() || !move.source.is_register() || !move.dpp.old ||
      !move.dpp.old->is_register()) {
    return {};
  }
  move.result = result.reg();
  if (is_dpp8) {
    move.selectors = instruction.operands[*isa::dpp8_selector_slot(*instruction.opcode)].number();
    move.dpp.row_mask = move.dpp.bank_mask = isa::full_dpp_mask;
    move.dpp.bound_control = true;
    move.dpp.fetch_inactive = instruction.field(Role::fetch_inactive) == isa::fetching_dpp8_marker;
    return move;
  }
  // Before registers are allocated, EXEC is not final.
  const bool reads_any_lane =
      move.dpp.fetch_inactive || (!move.result.is_virtual() && def_use.has_all_lanes(at));
  move.may_lack_source = !reads_any_lane || !isa::stays_in_bounds(move.dpp.control);
  move.old_constant = old_constant_of(at, *move.dpp.old, def_use);
  return move;
}

std::optional<DppMove> DppMove::paired(const DefUse& def_use) const {
  constexpr std::uint32_t max_distance = 8;
  const ir::Function& function = def_use.function();
  if (function.is_mir() || result.dwords() != 1 || result.index() % 2 != source.reg().index() % 2)
    return {};
  const Register results = pair_around(result);
  const Register sources = pair_around(source.reg());
  const unsigned other = 1 - result.index() % 2;
  const std::uint32_t end = std::min(function.end_of(at.block).index, at.index + max_distance);
  for (Position next{at.block, at.index + 1}; next.index < end; ++next.index) {
    const std::optional<DppMove> move = of(def_use, next);
    if (!move || move->result != results.element(other)) continue;
    if (!move->source.is(sources.element(other)) || !have_same_control(*this, *move)) return {};
    DppMove pair = *this;
    pair.second = next;
    pair.result = results;
    pair.source = Operand::of(sources);
    pair.dpp.old = Operand::of(results);
    pair.may_lack_source = may_lack_source || move->may_lack_source;
    if (old_constant != move->old_constant) pair.old_constant.reset();
    return pair;
  }
  return {};
}

bool DppMove::has_full_masks() const {
  return dpp.row_mask == isa::full_dpp_mask && dpp.bank_mask == isa::full_dpp_mask;
}

std::optional<MissedReason> outside_ssa_form(const DppMove& move, const ir::Function& function) {
  const Register old = move.dpp.old->reg();
  // Extending the live range of a physical register would constrain the allocator.
  if (!move.result.is_virtual() || !move.source.reg().is_virtual() || !old.is_virtual())
    return MissedReason{"it names a physical register among virtual ones"};
  if (old.virtual_id == move.result.virtual_id ||
      move.result != function.virtual_register(move.result.virtual_id))
    return MissedReason{"the function is no longer in SSA form"};
  return {};
}

bool only_overwrites(Position at, Register value, const DefUse& def_use) {
  const Instruction& instruction = def_use.function()[at];
  const isa::Opcode& opcode = *instruction.opcode;
  const bool is_dpp = opcode.is(isa::Flag::dpp);
  const Operand* old = instruction.find(is_dpp ? Role::old : Role::vdst_in);
  if (old == nullptr || instruction.is_pinned || instruction.keeps_part_of_result() ||
      !old->overlaps(value) || old->reg().halves == 1 || count_reads(instruction, value) != 1)
    return false;
  if (!is_dpp) return isa::keeps_only_unsourced_lanes(opcode) && def_use.has_all_lanes(at);
  // The row of a DPP8 opcode may lack facts that its operation has.
  if (isa::dpp8_selector_slot(opcode)) return isa::is_dpp8_move(opcode);
  const ir::Dpp dpp = ir::Dpp::of(instruction);
  return dpp.bound_control && dpp.row_mask == isa::full_dpp_mask &&
         dpp.bank_mask == isa::full_dpp_mask && ir::Alu::of(instruction, *def_use.function().isa);
}

OrMissed<std::vector<DppUse>> uses_of(const DppMove& move, const DefUse& def_use) {
  if (def_use.function().is_ssa()) {
    if (const auto missed = outside_ssa_form(move, def_use.function())) return *missed;
  }
  if (!move.second) return uses_of_one(move, def_use);
  auto first = uses_of_one(*DppMove::of(def_use, move.at), def_use);
  auto second = uses_of_one(*DppMove::of(def_use, *move.second), def_use);
  auto* uses = std::get_if<std::vector<DppUse>>(&first);
  const auto* others = std::get_if<std::vector<DppUse>>(&second);
  if (uses == nullptr) return first;
  if (others == nullptr) return second;
  if (!std::ranges::equal(*uses, *others, {}, &DppUse::at, &DppUse::at))
    return MissedReason{"the halves of its register pair have different users"};
  for (DppUse& use : *uses) use.value = move.result;
  return first;
}

}  // namespace wavehone::passes
