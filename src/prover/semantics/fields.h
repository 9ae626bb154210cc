// Instructions that read or write a bit field of a register. Each means the same as the plain
// instruction beside an extraction, which is how the prover evaluates it.
#pragma once

#include "ir/instruction.h"
#include "prover/semantics/opcodes.h"

namespace wavehone::prover {

/// Fills in the fields that the opcode implies: those of a conversion of a byte, of a 16-bit shift,
/// and of a narrow load or store.
void describe_fields(Semantics& semantics, const isa::Opcode& opcode, Terms& terms);

/// For an SDWA opcode that `plain` describes but for its selectors: the operation on the fields
/// that they name. Null if it has operands or results that a field does not explain.
std::shared_ptr<const Semantics> on_sdwa_fields(Semantics plain, const isa::Opcode& opcode,
                                                Terms& terms);

/// Whether `semantics.on_fields` describes the instruction: it has no modifiers, and places its
/// result as that says.
bool works_on_fields(const Semantics& semantics, const ir::Instruction& instruction);

/// The bits of a source's register that the operation sees.
BitRange source_bits(const SourceSlot& source, const ir::Instruction& instruction);
/// The bits of the destination that get the result.
BitRange destination_bits(const Semantics& semantics, const ir::Instruction& instruction);

}  // namespace wavehone::prover
