// A VOPD word is two instructions.
#pragma once

#include <array>
#include <optional>

#include "isa/instruction_set.h"

namespace wavehone::isa {

/// The VOP1 or VOP2 opcodes that do what the halves of `opcode` do, if it is a VOPD opcode and the
/// target has both. Its slots are their two destinations, then the other slots of each in turn.
std::optional<std::array<const Opcode*, 2>> dual_halves(const Opcode& opcode,
                                                        const InstructionSet& set);

/// Whether some VOPD opcode has this VOP1 or VOP2 opcode as a half.
bool is_dual_half(const Opcode& opcode);

/// The VOPD opcode with these halves, or null.
const Opcode* dual_opcode(const Opcode& x, const Opcode& y, const InstructionSet& set);

}  // namespace wavehone::isa
