// Combines DPP moves into the instructions that use them.
#pragma once

#include "ir/module.h"
#include "passes/context.h"

namespace wavehone::passes {

void combine_dpp(ir::Function& function, Context& context);

}  // namespace wavehone::passes
