// Reads an instruction's operands and modifiers into computations.
#pragma once

#include <string_view>
#include <vector>

#include "emulator/vector/execute.h"
#include "ir/instruction.h"

namespace wavehone::emulator::vector {

// Both give nothing for an operation that is not modelled, and throw `Fault` for such operands.

/// One computation, or one for each half of a packed operation. `name` has no "V_".
std::vector<Computation> bind(const ir::Instruction& instruction, const isa::Target& target,
                              std::string_view name);

/// The two computations of a VOPD instruction.
std::vector<Computation> bind_dual(const ir::Instruction& instruction, const isa::Target& target);

}  // namespace wavehone::emulator::vector
