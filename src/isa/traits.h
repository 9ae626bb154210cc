// Tables of facts about single opcodes.
#pragma once

#include "isa/opcode.h"
#include "isa/target.h"

namespace wavehone::isa {

Control control_of(const mc::InstrDesc& opcode);
EnumSet<Trait> traits_of(const mc::InstrDesc& opcode);
OtherHalf other_half_of(const mc::InstrDesc& opcode, const Target& target);

/// Corrects the implicit operands that LLVM lists, where hardware differs.
void correct_implicit_operands(mc::InstrDesc& opcode);

}  // namespace wavehone::isa
