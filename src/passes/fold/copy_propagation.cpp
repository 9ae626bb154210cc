#include "passes/fold/copy_propagation.h"

#include <algorithm>

#include "isa/constants.h"

namespace wavehone::passes {
namespace {

using ir::Instruction;
using ir::Operand;
using ir::Position;
using mc::Register;

constexpr unsigned max_chain = 16;

/// In MIR a physical register is left alone: its flags and the blocks' live-ins would go stale.
std::optional<Position> definition_of(const analysis::DefUse& def_use, Register value,
                                      Position at) {
  if (value.bank == mc::Bank::unknown || (def_use.function().is_mir() && !value.is_virtual()))
    return {};
  return def_use.definition(value, at);
}

std::optional<std::uint32_t> dword_of(const Instruction& move, Register part) {
  const Operand& source = move.operands[1];
  const bool is_wide = move.operands[0].reg().dwords() == 2;
  std::optional<std::uint64_t> bits;
  if (move.opcode->is(isa::Flag::sopk)) {
    bits = static_cast<std::uint64_t>(std::int64_t{static_cast<std::int16_t>(source.number())});
  } else if (source.is_field()) {
    bits = static_cast<std::uint64_t>(source.number());  // MIR holds numbers that no encoding does
  } else if (source.is_constant()) {
    bits = isa::delivered_bits(source, is_wide ? mc::ValueType::int64 : mc::ValueType::int32);
  }
  if (!bits || move.operands[0].reg().dwords() > 2) return {};
  return static_cast<std::uint32_t>(*bits >>
                                    (32 * (part.index() - move.operands[0].reg().index())));
}

std::optional<std::uint32_t> dword_in(const analysis::DefUse& def_use, Register value,
                                      Position at) {
  for (unsigned step = 0; step < max_chain; ++step) {
    const std::optional<Position> definition = definition_of(def_use, value, at);
    if (!definition) return {};
    const Instruction& instruction = def_use.function()[*definition];
    const std::optional<Operand> source = copied_from(instruction, value);
    if (!source || source->is_opaque() || source->flags.has(ir::OperandFlag::undef)) return {};
    if (!source->is_register()) return dword_of(instruction, value);
    value = source->reg();
    at = *definition;
  }
  return {};
}

/// A result, and then pairs of a register and the part of the result that it becomes.
bool is_well_formed_sequence(const Instruction& sequence) {
  const ir::SharedOperands& operands = sequence.operands;
  if (operands.size() % 2 == 0 || !operands[0].is_register()) return false;
  for (std::size_t index = 1; index < operands.size(); index += 2) {
    const Operand& part = operands[index + 1];
    if (!operands[index].is_register() || !part.is_field() || !ir::subregister_of(part.number()))
      return false;
  }
  return true;
}

bool is_plain(Register value) {
  return value.is_virtual() || !value.is_scalar() || value.end_index() <= mc::named::sgpr_count;
}

}  // namespace

bool is_copy(const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  return (opcode.has(isa::Trait::is_move) || opcode.has(isa::Trait::copies_accumulator)) &&
         opcode.slots.size() == 2 && !opcode.is_terminator && !instruction.is_pinned &&
         instruction.operands[0].is_register() && instruction.operands[0].reg().halves > 1 &&
         instruction.operands.size() == 2 + opcode.implicit_uses.size();
}

std::optional<Operand> copied_from(const Instruction& instruction, Register part) {
  const bool is_sequence = instruction.opcode->generic == isa::Generic::reg_sequence;
  if (is_sequence ? !is_well_formed_sequence(instruction) : !is_copy(instruction)) return {};
  if (!instruction.operands[0].reg().covers(part)) return {};
  const Register whole = instruction.operands[0].reg();
  for (std::size_t index = 1; index < instruction.operands.size(); index += 2) {
    const Operand& source = instruction.operands[index];
    Register place = whole;
    if (is_sequence) {
      const Register element = *ir::subregister_of(instruction.operands[index + 1].number());
      place.first_half = element.first_half;
      place.halves = element.halves;
      if (!place.covers(part)) continue;
    }
    if (!source.is_register()) return source;
    if (source.reg().halves != place.halves) return {};
    const ir::OperandFlags marks =
        source.flags.has(ir::OperandFlag::undef) ? ir::OperandFlag::undef : ir::OperandFlags{};
    return Operand(Operand::of(same_part(part, place, source.reg())), marks);
  }
  return {};
}

std::optional<std::vector<std::uint32_t>> constant_in(const analysis::DefUse& def_use,
                                                      Register value, Position at) {
  std::vector<std::uint32_t> dwords;
  for (unsigned index = 0; index < value.dwords(); ++index) {
    const std::optional<std::uint32_t> dword = dword_in(def_use, value.element(index), at);
    if (!dword) return {};
    dwords.push_back(*dword);
  }
  if (value.halves == 1) dwords[0] = dwords[0] >> (16U * (value.first_half % 2U)) & 0xffffU;
  return dwords;
}

std::optional<std::uint32_t> dword_in(const analysis::DefUse& def_use, const Operand& operand,
                                      Position at) {
  if (operand.is_register())
    return operand.reg().halves == 2 ? dword_in(def_use, operand.reg(), at) : std::nullopt;
  const std::optional<std::uint64_t> bits = isa::delivered_bits(operand, mc::ValueType::int32);
  return bits ? std::optional(static_cast<std::uint32_t>(*bits)) : std::nullopt;
}

std::vector<Operand> equivalents_of(const analysis::DefUse& def_use, Register value, Position at) {
  const ir::Function& function = def_use.function();
  const bool sees_other_lanes = ir::reads_inactive_lanes(function[at]);
  std::vector<Operand> found;
  Position reader = at;
  const mc::Bank bank = value.bank;
  bool is_in_sequence = false;
  for (unsigned step = 0; step < max_chain; ++step) {
    const std::optional<Position> copy = definition_of(def_use, value, reader);
    const std::optional<Operand> source = copy ? copied_from(function[*copy], value) : std::nullopt;
    if (source && source->is_opaque() && function[*copy].operands[0].reg().dwords() == 1)
      found.push_back(*source);
    if (!source || !source->is_register()) break;
    const Register older = source->reg();
    // Each lane keeps the value that the SGPR had in the iteration in which the lane left the loop.
    if (value.is_virtual() && older.is_scalar() && !value.is_scalar() &&
        def_use.leaves_loop(*copy, at))
      break;
    if (sees_other_lanes && !value.is_virtual() && older.is_vector() &&
        !(def_use.has_defined_lanes(value, *copy) && def_use.has_defined_lanes(older, *copy)))
      break;
    if (older.is_virtual() != value.is_virtual() || older.bank == mc::Bank::unknown ||
        !is_plain(older))
      break;
    const bool holds = def_use.is_unclobbered(older, *copy, at);
    // An element of a sequence will share the tuple's register, so nothing is won by naming it.
    is_in_sequence = is_in_sequence || !is_copy(function[*copy]);
    if (holds && (!is_in_sequence || older.bank != bank)) found.push_back(*source);
    if (older.is_virtual() && (!holds || source->flags.has(ir::OperandFlag::undef))) break;
    value = older;
    reader = *copy;
  }
  std::ranges::reverse(found);
  return found;
}

}  // namespace wavehone::passes
