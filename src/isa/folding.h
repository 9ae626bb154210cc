// Facts about opcodes that only operand folding needs.
#pragma once

#include <optional>

#include "isa/instruction_set.h"

namespace wavehone::isa {

/// Whether a 16-bit result leaves 0 in the high half of its register, if its encoding has no bits
/// beyond its operands.
bool zeroes_high_half(const Opcode& opcode);

/// The same instruction with a literal in the place of its first operand, an SGPR.
const Opcode* literal_form(const InstructionSet& set, const Opcode& opcode);

// llc replaces a frame index by the offset of its stack object, once the frame is laid out.

/// Whether llc adds that offset to the opcode's constant source.
bool adds_frame_offset(const Opcode& opcode);

/// Whether a buffer access takes an offset, and nothing else, from its VGPR.
bool takes_buffer_offset(const Opcode& opcode);

/// The form of a scratch access that takes its address from an SGPR instead of a VGPR.
const Opcode* scalar_address_form(const InstructionSet& set, const Opcode& opcode);

/// The VOP2 opcode for a scalar operation that computes addresses in the frame.
const Opcode* vector_address_form(const InstructionSet& set, const Opcode& opcode);

}  // namespace wavehone::isa
