// Turns an exchange through a third register into `v_swap_b32`.
#pragma once

#include <vector>

#include "ir/module.h"

namespace wavehone::passes {

/// Returns the third registers, whose moves may now be dead.
std::vector<mc::Register> form_swaps(ir::Function& function);

}  // namespace wavehone::passes
