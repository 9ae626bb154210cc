// Takes a VOPD instruction apart.
#pragma once

#include <vector>

#include "ir/module.h"

namespace wavehone::ir {

/// The two halves of a VOPD instruction of machine code, or else `instruction` alone. Both halves
/// read their sources before either writes, so they cannot always run one after the other.
std::vector<Instruction> split_vopd(const Instruction& instruction, const Function& function);

}  // namespace wavehone::ir
