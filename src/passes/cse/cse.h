// The `cse` pass: removes values that a block computes twice.
#pragma once

#include "passes/context.h"

namespace wavehone::passes {

/// For machine code. On MIR, llc's own pass does this.
void remove_common_subexpressions(ir::Function& function, Context& context);

}  // namespace wavehone::passes
