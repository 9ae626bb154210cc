// Combines DPP moves into the instructions that use them.
#pragma once

#include "ir/module.h"
#include "passes/remarks.h"

namespace wavehone::passes {

void combine_dpp(ir::Function& function, Remarks& remarks);

}  // namespace wavehone::passes
