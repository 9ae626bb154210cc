#include "passes/dpp/move.h"

#include <algorithm>

#include "ir/vopd.h"
#include "isa/alu_ops.h"
#include "isa/constants.h"
#include "isa/dpp.h"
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
    if (at.block != move.at.block || at <= definition) {
      return MissedReason{"its result is read in another block, or on a later trip", at};
    }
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

Operand dword_of(const Operand& whole, unsigned index) {
  Operand part(Operand::of(whole.reg().element(index)), whole.flags);
  part.flags.remove(ir::OperandFlag::kill);
  return part;
}

}  // namespace

std::optional<DppMove> DppMove::of(const DefUse& def_use, Position at) {
  const Instruction& instruction = def_use.function()[at];
  if (!isa::is_dpp_move(*instruction.opcode) || instruction.is_pinned ||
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
  // Before registers are allocated, EXEC is not final.
  const bool reads_any_lane =
      move.dpp.fetch_inactive || (!move.result.is_virtual() && def_use.has_all_lanes(at));
  move.may_lack_source = !reads_any_lane || !isa::stays_in_bounds(move.dpp.control);
  move.old_constant = old_constant_of(at, *move.dpp.old, def_use);
  return move;
}

DppMove DppMove::half(unsigned index, const DefUse& def_use) const {
  DppMove narrow = *this;
  narrow.result = result.element(index);
  narrow.source = dword_of(source, index);
  narrow.dpp.old = dword_of(*dpp.old, index);
  narrow.old_constant = old_constant_of(at, *narrow.dpp.old, def_use);
  return narrow;
}

bool DppMove::has_full_masks() const {
  return dpp.row_mask == isa::full_dpp_mask && dpp.bank_mask == isa::full_dpp_mask;
}

OrMissed<std::vector<DppUse>> uses_of(const DppMove& move, const DefUse& def_use) {
  const ir::Function& function = def_use.function();
  if (function.is_ssa()) {
    const Register old = move.dpp.old->reg();
    // Extending the live range of a physical register would constrain the allocator.
    if (!move.result.is_virtual() || !move.source.reg().is_virtual() || !old.is_virtual()) {
      return MissedReason{"it names a physical register among virtual ones"};
    }
    if (old.virtual_id == move.result.virtual_id ||
        !function[move.at].operands[0].is(function.virtual_register(move.result.virtual_id))) {
      return MissedReason{"the function is no longer in SSA form"};
    }
  }
  std::vector<DppUse> uses;
  if (const auto missed = add_uses(move, move.at, move.result, def_use, uses)) return *missed;
  std::ranges::sort(uses, {}, &DppUse::at);
  const auto twice = std::ranges::adjacent_find(uses, {}, &DppUse::at);
  if (twice != uses.end()) return MissedReason{"its user reads it twice", twice->at};
  return uses;
}

// t = V_MOV_B64_DPP_PSEUDO old, a   =>   h = V_MOV_B32_dpp old.sub1, a.sub1
//                                        t = REG_SEQUENCE h, sub1
std::vector<Instruction> replacement_def(const DppMove& move, ir::Editor& editor) {
  const ir::Function& function = editor.function();
  const isa::InstructionSet& set = *function.isa;
  const Instruction& original = function[move.at];
  const Operand& whole = original.operands[0];
  if (whole.is(move.result)) return {ir::make_generic(set, isa::Generic::implicit_def, {whole})};

  const isa::Opcode& narrow_move =
      *set.forms(*isa::register_move(set, mc::Bank::vgpr, mc::Bank::vgpr)).short_dpp;
  const unsigned other = move.result.index() == whole.reg().index() ? 1 : 0;
  const Operand half = Operand::of(editor.add_virtual_register(narrow_move.slots[0].registers));

  ir::Operands operands{half};
  for (const mc::OperandInfo& slot : std::span(narrow_move.slots).subspan(1)) {
    const bool is_register = slot.role == Role::old || slot.role == Role::src0;
    operands.push_back(is_register ? dword_of(*original.find(slot.role), other)
                                   : Operand(Operand::field(original.field(slot.role))));
  }
  Instruction sequence = ir::make_generic(set, isa::Generic::reg_sequence, {whole, half});
  sequence.operands.push_back(Operand::field(ir::subregister_field(whole.reg().element(other))));
  return {Instruction::make(narrow_move, operands), sequence};
}

}  // namespace wavehone::passes
