// The words in which rule rows are written, and what they match.
#pragma once

#include "hazards/rule.h"
#include "isa/depctr.h"

namespace wavehone::hazards {

using isa::Kind;
using mc::Bank;

inline constexpr EnumSet<Bank> vector_banks{Bank::vgpr, Bank::agpr};

constexpr Matcher any_of(isa::Kinds kinds) { return {kinds}; }
constexpr Matcher uses(isa::Kinds kinds, OperandClass part, EnumSet<Bank> banks = {}) {
  return {kinds, part, banks};
}
constexpr Matcher writes(isa::Kinds kinds, EnumSet<Bank> banks) {
  return {kinds, OperandClass::writes, banks};
}
constexpr Matcher writes(isa::Kinds kinds, mc::Register only) {
  return {kinds, OperandClass::writes, {}, only};
}
constexpr Matcher reads(isa::Kinds kinds, EnumSet<Bank> banks) {
  return {kinds, OperandClass::sources, banks};
}
constexpr Matcher reads(isa::Kinds kinds, mc::Register only) {
  return {kinds, OperandClass::sources, {}, only};
}
/// Whether or not an operand names the register.
constexpr Matcher relies_on(isa::Kinds kinds, mc::Register only) {
  return {kinds, OperandClass::nothing, {}, only};
}
constexpr Matcher but_not(isa::Kinds except, Matcher side) {
  side.except = except;
  return side;
}

constexpr Matcher provided(bool (*holds)(const isa::Opcode&), Matcher side) {
  side.provided = holds;
  return side;
}

inline bool matches(const Matcher& side, const isa::Opcode& opcode) {
  return opcode.kinds.has(side.kinds) && !opcode.kinds.has(side.except) &&
         (side.provided == nullptr || side.provided(opcode));
}

/// Whether `instruction` is an `s_waitcnt_depctr` that waits until `counter` is 0.
inline bool drains(const ir::Instruction& instruction, isa::AluCounter counter) {
  return is(instruction, Kind::alu_wait) &&
         isa::waits_for_all(instruction.operands[0].number(), counter);
}

/// Whether `operand`, a register, is in this part of an instruction. An implicit one has no slot.
bool is_in_part(OperandClass part, const isa::Opcode& opcode, const ir::Operand& operand,
                const mc::OperandInfo* slot);

using Registers = SmallVector<mc::Register, 8>;

/// The registers of `instruction` that `side` is about.
Registers registers_of(const ir::Instruction& instruction, const Matcher& side);

/// Whether some instruction with this opcode has such registers.
bool can_have_registers(const isa::Opcode& opcode, const Matcher& side);

}  // namespace wavehone::hazards
