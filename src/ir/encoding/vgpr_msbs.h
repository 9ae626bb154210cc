// How an encoding reaches the VGPRs above v255: its fields hold the low eight bits of a number, and
// MODE holds the high two for each kind of operand. Source: CDNA5 ISA, 3.3.2.3.
#pragma once

#include <optional>

#include "ir/instruction.h"
#include "mc/codec.h"

namespace wavehone::ir {

/// Where `VgprMsbs` has the two bits for the operand in `slot`. Nothing if the operand gets none.
std::optional<unsigned> msb_shift_of(const isa::Opcode& opcode, unsigned slot);

/// The bits that the instruction's VGPRs need. Nothing if no setting gives them all their numbers.
std::optional<VgprMsbs> msbs_needed_by(const Instruction& instruction);

/// The bits in effect after `instruction`.
VgprMsbs msbs_after(const Instruction& instruction, VgprMsbs before);

/// The bits on which two paths agree.
VgprMsbs common_msbs(VgprMsbs left, VgprMsbs right);

/// What `mc::Codec::print` needs to show the instruction's whole VGPR numbers.
mc::VgprHighBits high_bits_of(const Instruction& instruction);

/// The operand as its field holds it.
Operand without_msbs(Operand operand);

}  // namespace wavehone::ir
