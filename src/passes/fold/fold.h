// Puts constants and the sources of copies into the instructions that use them.
#pragma once

#include "ir/module.h"
#include "passes/context.h"

namespace wavehone::passes {

void fold(ir::Function& function, Context& context);

}  // namespace wavehone::passes
