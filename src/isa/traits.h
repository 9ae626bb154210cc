// Tables of facts about single opcodes.
#pragma once

#include "isa/opcode.h"
#include "isa/target.h"

namespace wavehone::isa {

Control control_of(const mc::Description& opcode);
EnumSet<Trait> traits_of(const mc::Description& opcode);
OtherHalf other_half_of(const mc::Description& opcode, const Target& target);

/// Corrects the implicit operands that LLVM lists, where hardware differs.
void correct_implicit_operands(mc::Description& opcode);

}  // namespace wavehone::isa
