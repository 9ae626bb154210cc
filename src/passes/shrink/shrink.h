// Gives each instruction its smallest encoding.
#pragma once

#include "ir/module.h"
#include "passes/context.h"

namespace wavehone::passes {

void shrink(ir::Function& function, Context& context);

/// The part of `shrink` that changes no register.
void shrink_encodings_only(ir::Function& function, Context& context);

/// Whether this pass turns `longer` into `shorter` in machine code, given that SCC is dead.
bool shrinks_to(const ir::Instruction& longer, const ir::Instruction& shorter,
                const ir::Function& function);

/// Drops dead carries, and moves carries and lane masks to VCC, where that allows a short encoding.
/// Returns whether anything changed.
bool move_masks_to_vcc(ir::Function& function, analysis::AnalysisManager& analyses);

/// Forms `v_swap_b32`. Returns the exchanges' temporary registers, whose moves may now be dead.
std::vector<mc::Register> form_swaps(ir::Function& function);

}  // namespace wavehone::passes
