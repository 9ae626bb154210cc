// Gives each instruction its smallest encoding.
#pragma once

#include "ir/module.h"

namespace wavehone::passes {

void shrink(ir::Module& module);

}  // namespace wavehone::passes
