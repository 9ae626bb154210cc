// The `hoist` pass: loop-invariant code motion on physical registers.
#pragma once

#include "passes/context.h"

namespace wavehone::passes {

/// For machine code. On MIR, llc's own pass does this.
void hoist_invariants(ir::Function& function, Context& context);

}  // namespace wavehone::passes
