// The encodings of an instruction, with what each operand may be.
#pragma once

#include <span>
#include <vector>

#include "explain/instruction.h"
#include "isa/instruction_set.h"

namespace wavehone::explain {

/// One row for each encoding, smallest first. Opcodes that differ only in register widths share a
/// row. Each opcode must be the opcode that its own example decodes to.
std::vector<EncodingRow> describe_encodings(std::span<const isa::Opcode* const> opcodes,
                                            const isa::InstructionSet& set);

}  // namespace wavehone::explain
