// Tables of the properties of single opcodes.
#pragma once

#include "isa/opcode.h"
#include "isa/target.h"

namespace wavehone::isa {

/// Fills the columns that follow from the opcode's name and flags, and corrects the implicit
/// operands that LLVM lists where the hardware differs.
void fill_traits(Opcode& opcode, const Target& target);

std::string_view name_of(Generic opcode);

}  // namespace wavehone::isa
