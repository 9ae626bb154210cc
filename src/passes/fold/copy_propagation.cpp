#include "passes/fold/copy_propagation.h"

#include <algorithm>
#include <functional>

#include "ir/alu.h"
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

/// The constant that a 16-bit move gives `value`.
std::optional<std::uint32_t> half_moved_by(const Instruction& move, Register value,
                                           const isa::InstructionSet& set) {
  const auto alu = move.opcode->has(isa::Trait::is_move) ? ir::Alu::of(move, set) : std::nullopt;
  if (!alu || alu->dpp || alu->clamp || !alu->destination->is(value)) return {};
  const ir::Source& source = alu->sources[0];
  if (!source.modifiers.empty() || !source.value.is_constant()) return {};
  return isa::delivered_bits(source.value, source.type);
}

/// The constant in `value`, which is a dword or a half.
std::optional<std::uint32_t> bits_in(const analysis::DefUse& def_use, Register value, Position at) {
  const ir::Function& function = def_use.function();
  for (unsigned step = 0; step < max_chain; ++step) {
    const std::optional<Position> definition = definition_of(def_use, value, at);
    if (!definition) return {};
    const Instruction& instruction = function[*definition];
    const std::optional<Operand> source = copied_from(instruction, value);
    if (!source && value.halves == 1) return half_moved_by(instruction, value, *function.isa);
    if (!source && instruction.opcode->generic == isa::Generic::reg_sequence) {
      value.halves = 1;  // the dword may be assembled from two halves
      const std::optional<std::uint32_t> low = bits_in(def_use, value, at);
      ++value.first_half;
      const std::optional<std::uint32_t> high = low ? bits_in(def_use, value, at) : std::nullopt;
      return high ? std::optional(*high << 16U | *low) : std::nullopt;
    }
    if (!source || source->is_opaque() || source->flags.has(ir::OperandFlag::undef)) return {};
    if (!source->is_register()) {
      const std::optional<std::uint32_t> dword = dword_of(instruction, value);
      if (!dword || value.halves != 1) return dword;
      return *dword >> (16U * (value.first_half % 2U)) & 0xffffU;
    }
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

/// The `part` of `place` that a copy of `source` into `place` gives.
std::optional<Operand> part_of(const Operand& source, Register place, Register part) {
  if (!source.is_register()) return source;
  // A copy of an SGPR into a 16-bit register takes the low half.
  const bool is_truncated =
      place.halves == 1 && source.reg().halves == 2 && source.reg().is_scalar();
  if (source.reg().halves != place.halves && !is_truncated) return {};
  const ir::OperandFlags marks =
      source.flags.has(ir::OperandFlag::undef) ? ir::OperandFlag::undef : ir::OperandFlags{};
  return Operand(Operand::of(same_part(part, place, source.reg())), marks);
}

/// The part of `whole` that a subregister index names.
std::optional<Register> place_in(Register whole, const Operand& index) {
  const auto element = index.is_field() ? ir::subregister_of(index.number()) : std::nullopt;
  if (!element) return {};
  whole.first_half = element->first_half;
  whole.halves = element->halves;
  return whole;
}

std::optional<Operand> from_sequence(const Instruction& sequence, Register part) {
  const ir::SharedOperands& operands = sequence.operands;
  if (!is_well_formed_sequence(sequence) || !operands[0].reg().covers(part)) return {};
  for (std::size_t index = 1; index < operands.size(); index += 2) {
    const Register place = *place_in(operands[0].reg(), operands[index + 1]);
    if (place.covers(part)) return part_of(operands[index], place, part);
  }
  return {};
}

// whole = INSERT_SUBREG others, element, index
std::optional<Operand> from_insertion(const Instruction& insertion, Register part) {
  const ir::SharedOperands& operands = insertion.operands;
  if (operands.size() != 4 ||
      !std::all_of(operands.begin(), operands.begin() + 3, std::mem_fn(&Operand::is_register)))
    return {};
  const Register whole = operands[0].reg();
  const std::optional<Register> place = place_in(whole, operands[3]);
  if (!place || !whole.covers(part)) return {};
  if (place->covers(part)) return part_of(operands[2], *place, part);
  return place->overlaps(part) ? std::nullopt : part_of(operands[1], whole, part);
}

/// MIR's `COPY` into a virtual register, which may be a 16-bit one and may list EXEC as a source.
bool is_virtual_copy(const Instruction& instruction) {
  const ir::SharedOperands& operands = instruction.operands;
  return instruction.opcode->generic == isa::Generic::copy && operands[0].reg().is_virtual() &&
         (operands.size() == 2 ||
          (operands.size() == 3 && operands[2].is_use() && operands[2].is(mc::named::exec)));
}

bool is_plain(Register value) {
  return value.is_virtual() || !value.is_scalar() || value.end_index() <= mc::named::sgpr_count;
}

}  // namespace

bool is_copy(const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  return (opcode.has(isa::Trait::is_move) || opcode.has(isa::Trait::copies_accumulator)) &&
         opcode.slots.size() == 2 && !opcode.is_terminator && !instruction.is_pinned &&
         instruction.operands[0].is_register() &&
         (is_virtual_copy(instruction) ||
          (instruction.operands[0].reg().halves > 1 &&
           instruction.operands.size() == 2 + opcode.implicit_uses.size()));
}

std::optional<Operand> copied_from(const Instruction& instruction, Register part) {
  const isa::Generic generic = instruction.opcode->generic;
  if (generic == isa::Generic::reg_sequence) return from_sequence(instruction, part);
  if (generic == isa::Generic::insert_subreg) return from_insertion(instruction, part);
  if (!is_copy(instruction) || !instruction.operands[0].reg().covers(part)) return {};
  return part_of(instruction.operands[1], instruction.operands[0].reg(), part);
}

std::optional<std::vector<std::uint32_t>> constant_in(const analysis::DefUse& def_use,
                                                      Register value, Position at) {
  std::vector<std::uint32_t> dwords;
  for (unsigned index = 0; index < value.dwords(); ++index) {
    const auto bits = bits_in(def_use, value.halves == 1 ? value : value.element(index), at);
    if (!bits) return {};
    dwords.push_back(*bits);
  }
  return dwords;
}

std::optional<std::uint32_t> dword_in(const analysis::DefUse& def_use, const Operand& operand,
                                      Position at) {
  if (operand.is_register())
    return operand.reg().halves == 2 ? bits_in(def_use, operand.reg(), at) : std::nullopt;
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
