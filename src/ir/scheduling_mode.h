// Where gfx12's expert scheduling mode may be on. Bits 0 and 1 of the hardware register SCHED_MODE
// choose the mode, and a wave starts with 0.
#pragma once

#include <vector>

#include "ir/module.h"

namespace wavehone::ir {

/// Sets each function's `inherits_expert_mode`. Code in other files is taken to leave the mode off.
void propagate_expert_mode(Module& module);

/// By block: whether some path reaches its start with the mode on. Empty if the mode is never on.
std::vector<bool> find_expert_blocks(const Function& function);

/// Whether the mode may be on after `instruction`, given whether it may be on before.
bool is_expert_after(const Instruction& instruction, bool is_expert);

}  // namespace wavehone::ir
