// The `mfma` pass before register allocation.
#pragma once

#include "ir/module.h"
#include "passes/context.h"

namespace wavehone::passes {

/// Moves whole chains to the bank in which they need fewer copies.
void choose_virtual_banks(ir::Function& function, Context& context);

}  // namespace wavehone::passes
