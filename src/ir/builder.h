// Makes the instructions that passes and repairs insert.
#pragma once

#include "ir/instruction.h"
#include "isa/instruction_set.h"

namespace wavehone::ir {

inline Instruction make_nop(const isa::InstructionSet& set, unsigned wait_states) {
  return Instruction::make(*set.find("S_NOP"), {Operand::field(wait_states - 1)});
}

}  // namespace wavehone::ir
