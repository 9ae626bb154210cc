// Facts about opcodes that matter only when instructions are moved or split.
#pragma once

#include "isa/instruction_set.h"
#include "isa/opcode.h"

namespace wavehone::isa {

bool is_sleep(const Opcode& opcode);

/// Whether it is a half of a workgroup barrier that has no result: the signal, the wait, or both.
bool is_plain_barrier(const Opcode& opcode);

/// Whether it is a VOPD opcode, whose operands must keep their register banks.
bool is_dual_issue(const Opcode& opcode);

/// The opcode that computes one half of a packed f32 result, bit for bit. Null for other opcodes.
const Opcode* unpacked_form(const Opcode& opcode, const InstructionSet& set);

}  // namespace wavehone::isa
