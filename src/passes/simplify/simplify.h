// The `simplify` pass: does the same integer arithmetic in fewer instructions.
#pragma once

#include "passes/context.h"

namespace wavehone::passes {

void simplify(ir::Function& function, Context& context);

/// A pair is harder to propagate or to coalesce than two moves, so this step waits for a round in
/// which the other passes have nothing left to do.
void pair_moves(ir::Function& function, Context& context);

}  // namespace wavehone::passes
