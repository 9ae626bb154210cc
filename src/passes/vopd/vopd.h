// The `vopd` pass: joins two VALU instructions into one that issues both.
#pragma once

#include "passes/context.h"

namespace wavehone::passes {

/// For wave32 machine code, from gfx11 on.
void form_dual_issue_pairs(ir::Function& function, const LateContext& context);

}  // namespace wavehone::passes
