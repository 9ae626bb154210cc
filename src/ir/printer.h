// The IR as text, for people who work on the passes. Nothing reads it back.
#pragma once

#include <string>

#include "ir/function.h"

namespace wavehone::ir {

/// Machine code as assembly; MIR as an opcode and its operands.
std::string print(const Instruction& instruction, const Function& function);

/// With each block's edges, and each instruction's id and source.
std::string print(const Function& function);

}  // namespace wavehone::ir
