// What can be said of two functions without running them.
#pragma once

#include <optional>
#include <string>

#include "ir/module.h"

namespace wavehone::prover {

/// By opcode and operands.
bool same_instruction(const ir::Instruction& left, const ir::Instruction& right);

/// Why the same code would not do the same in both, if there is such a reason.
std::optional<std::string> different_setting(const ir::Function& original,
                                             const ir::Function& changed);

/// Whether they have the same instructions in the same blocks, wherever they stand in their files.
bool are_identical(const ir::Function& original, const ir::Function& changed);

}  // namespace wavehone::prover
