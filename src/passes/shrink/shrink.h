// Gives each instruction its smallest encoding.
#pragma once

#include "ir/module.h"
#include "passes/context.h"

namespace wavehone::passes {

void shrink(ir::Function& function, Context& context);

/// The part of `shrink` that changes no register.
void shrink_encodings_only(ir::Function& function, Context& context);

/// Whether `shorter` is what this pass makes of `longer` in finished code, if nothing reads its
/// SCC.
bool shrinks_to(const ir::Instruction& longer, const ir::Instruction& shorter,
                const ir::Function& function);

}  // namespace wavehone::passes
