// What the prover knows of the opcodes that move data between lanes.
#pragma once

#include "isa/instruction_set.h"

namespace wavehone::prover {

bool is_dpp8(const isa::Opcode& opcode);

/// Whether `slot` holds the lane selectors of a DPP8 opcode.
bool holds_dpp8_selectors(const isa::Opcode& opcode, unsigned slot);

/// LLVM gives a DPP8 opcode no pseudo opcode, so its operation is that of its DPP16 sibling.
/// Null if `opcode` is not DPP8, or if no sibling has the same implicit operands.
const isa::Opcode* dpp16_sibling(const isa::Opcode& opcode, const isa::InstructionSet& set);

/// Whether `slot` gives the result only in lanes whose source lane is inactive.
bool fills_unsourced_lanes(const isa::Opcode& opcode, unsigned slot);

}  // namespace wavehone::prover
