// gfx1250 keeps the high bits of VGPR numbers in MODE. The IR has whole numbers: lifting resolves
// the bits, and writing emits an `s_set_vgpr_msb` wherever an edit needs other bits.
#pragma once

#include "ir/module.h"

namespace wavehone::formats {

/// Gives each VGPR operand its whole number. A function in which some number is not certain becomes
/// unread. A wave starts with all bits 0, and so does a call, by LLVM's calling convention.
void resolve_vgpr_msbs(ir::Module& module);

/// Brackets each run of instructions whose VGPRs need other bits than are in effect at their place.
void emit_vgpr_msbs(ir::Module& module);

}  // namespace wavehone::formats
