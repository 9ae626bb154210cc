// The words in which rule rows are written, and what they match.
#pragma once

#include "hazards/rule.h"
#include "isa/alu_wait.h"

namespace wavehone::hazards {

using isa::Kind;
using mc::Bank;

inline constexpr EnumSet<Bank> vector_banks{Bank::vgpr, Bank::agpr};

constexpr Side any_of(isa::Kinds kinds) { return {kinds}; }
constexpr Side uses(isa::Kinds kinds, Part part, EnumSet<Bank> banks = {}) {
  return {kinds, part, banks};
}
constexpr Side writes(isa::Kinds kinds, EnumSet<Bank> banks) {
  return {kinds, Part::writes, banks};
}
constexpr Side writes(isa::Kinds kinds, mc::Register only) {
  return {kinds, Part::writes, {}, only};
}
constexpr Side reads(isa::Kinds kinds, EnumSet<Bank> banks) {
  return {kinds, Part::sources, banks};
}
constexpr Side reads(isa::Kinds kinds, mc::Register only) {
  return {kinds, Part::sources, {}, only};
}
/// Whether or not an operand names the register.
constexpr Side relies_on(isa::Kinds kinds, mc::Register only) {
  return {kinds, Part::nothing, {}, only};
}
constexpr Side but_not(isa::Kinds except, Side side) {
  side.except = except;
  return side;
}

inline bool is(const ir::Instruction& instruction, isa::Kinds any) {
  return instruction.opcode->kinds.has(any);
}

inline bool matches(const Side& side, isa::Kinds kinds) {
  return kinds.has(side.kinds) && !kinds.has(side.except);
}

/// Whether `instruction` is an `s_waitcnt_depctr` that waits until `counter` is 0.
inline bool drains(const ir::Instruction& instruction, isa::AluCounter counter) {
  return is(instruction, Kind::alu_wait) &&
         isa::waits_for_all(instruction.operands[0].number(), counter);
}

using Registers = SmallVector<mc::Register, 8>;

/// The registers of `instruction` that `side` is about.
Registers registers_of(const ir::Instruction& instruction, const Side& side);

/// Whether some instruction with this opcode has such registers.
bool can_have_registers(const isa::Opcode& opcode, const Side& side);

}  // namespace wavehone::hazards
