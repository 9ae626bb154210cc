// The `schedule` pass: reorders each block for the pipeline model, and renames registers for that.
#pragma once

#include "passes/context.h"

namespace wavehone::passes {

/// For machine code that has all its wait states, and for allocated MIR.
void schedule(ir::Function& function, const LateContext& context);

}  // namespace wavehone::passes
