// The encodings of an instruction, with what each operand may be.
#pragma once

#include <span>
#include <vector>

#include "driver/explain.h"
#include "isa/instruction_set.h"

namespace wavehone::driver {

/// Smallest first. Those of `opcodes` that differ only in their registers' widths share a row.
/// Each must be the opcode that its example decodes to.
std::vector<EncodingRow> explain_encodings(std::span<const isa::Opcode* const> opcodes,
                                           const isa::InstructionSet& set);

}  // namespace wavehone::driver
