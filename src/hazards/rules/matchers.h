// The matchers in which the rule tables are written.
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
/// Matches an implicit use: no operand need name the register.
constexpr Matcher relies_on(isa::Kinds kinds, mc::Register only) {
  return {kinds, OperandClass::nothing, {}, only};
}
constexpr Matcher but_not(isa::Kinds except, Matcher matcher) {
  matcher.except = except;
  return matcher;
}

constexpr Matcher provided(bool (*holds)(const isa::Opcode&), Matcher matcher) {
  matcher.provided = holds;
  return matcher;
}

inline bool matches(const Matcher& matcher, const isa::Opcode& opcode) {
  return opcode.kinds.has(matcher.kinds) && !opcode.kinds.has(matcher.except) &&
         (matcher.provided == nullptr || matcher.provided(opcode));
}

/// Whether `instruction` is an `s_waitcnt_depctr` that waits until `counter` is 0.
inline bool drains(const ir::Instruction& instruction, isa::AluCounter counter) {
  return is(instruction, Kind::alu_wait) &&
         isa::waits_for_all(instruction.operands[0].number(), counter);
}

/// Whether the register `operand` is in the class. An implicit operand has no slot.
bool is_in_class(OperandClass part, const isa::Opcode& opcode, const ir::Operand& operand,
                 const mc::OperandInfo* slot);

using Registers = SmallVector<mc::Register, 8>;

/// The registers of `instruction` that `matcher` selects.
Registers registers_of(const ir::Instruction& instruction, const Matcher& matcher);

/// Whether `matcher` can select a register of some instruction with this opcode.
bool can_have_registers(const isa::Opcode& opcode, const Matcher& matcher);

}  // namespace wavehone::hazards
