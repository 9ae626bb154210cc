// Makes the instructions that passes and repairs insert.
#pragma once

#include "ir/instruction.h"
#include "isa/counters.h"
#include "isa/depctr.h"
#include "isa/instruction_set.h"

namespace wavehone::ir {

Instruction make_nop(const isa::InstructionSet& set, unsigned wait_states);
Instruction make_vector_nop(const isa::InstructionSet& set);
/// Trap handlers read the previous bits from the upper half of the field.
Instruction make_set_vgpr_msbs(const isa::InstructionSet& set, VgprMsbs previous, VgprMsbs next);
Instruction make_swap(const isa::InstructionSet& set, Register x, Register y);
Instruction make_generic(const isa::InstructionSet& set, isa::Generic opcode, Operands operands);
/// Moves a register's dword, or a constant or symbol. Nothing if no opcode joins the two banks.
std::optional<Instruction> make_move(const isa::InstructionSet& set, Operand to, Operand from);

/// The fewest counter waits that together wait for `wait`.
std::vector<Instruction> make_waits(const isa::InstructionSet& set, const isa::Wait& wait);
/// An `s_waitcnt_depctr` that waits until the counters with these bits are 0.
Instruction make_alu_wait(const isa::InstructionSet& set, std::int64_t counter_bits);

}  // namespace wavehone::ir
