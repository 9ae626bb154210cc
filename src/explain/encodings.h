// The encodings of an instruction, with what each operand may be.
#pragma once

#include <span>
#include <vector>

#include "explain/instruction.h"
#include "isa/instruction_set.h"

namespace wavehone::explain {

/// Smallest first. Those of `opcodes` that differ only in their registers' widths share a row.
/// Each must be the opcode that its example decodes to.
std::vector<EncodingRow> describe_encodings(std::span<const isa::Opcode* const> opcodes,
                                            const isa::InstructionSet& set);

}  // namespace wavehone::explain
