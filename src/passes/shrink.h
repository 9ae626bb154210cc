// Gives each instruction its smallest encoding.
#pragma once

#include "ir/module.h"
#include "passes/remarks.h"

namespace wavehone::passes {

void shrink(ir::Module& module, Remarks& remarks);

}  // namespace wavehone::passes
