// The stack frame of a MIR function, as far as its operands show it.
#pragma once

#include "ir/function.h"

namespace wavehone::ir {

/// Whether `operand` is the address of a stack object.
bool is_frame_index(const Operand& operand, const Function& function);

/// Whether `operand` is the buffer descriptor through which the function reaches its stack. In MIR,
/// `SymbolicOperands::setup` names its register.
bool is_scratch_descriptor(const Operand& operand, const Function& function);

}  // namespace wavehone::ir
