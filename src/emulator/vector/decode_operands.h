// Decodes a VALU instruction's operands and modifiers.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "emulator/vector/execute.h"
#include "ir/instruction.h"

namespace wavehone::emulator::vector {

// These functions return nothing for an operation that is not modelled, and throw `Fault` for
// operands that are not modelled.

/// Returns one operation, or one for each half of a packed instruction. `name` has no "V_".
std::vector<DecodedOp> decode_operands(const ir::Instruction& instruction,
                                       const isa::Target& target, std::string_view name);

/// Returns the two operations of a VOPD instruction.
std::vector<DecodedOp> decode_vopd(const ir::Instruction& instruction, const isa::Target& target);

/// The slot at which the sources of a VOPD instruction's second operation start.
std::optional<unsigned> second_vopd_sources(const ir::Instruction& instruction);

/// Whether a packed f32 instruction reads the low dword of this source for both results, whatever
/// OP_SEL says. gfx1250 does so with an SGPR or a literal.
bool is_replicated(const ir::Instruction& instruction, unsigned slot, const isa::Target& target);

}  // namespace wavehone::emulator::vector
