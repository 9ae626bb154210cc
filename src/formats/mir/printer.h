// From an edited instruction to its line of MIR.
#pragma once

#include <string>

#include "formats/mir/lifter.h"
#include "ir/module.h"

namespace wavehone::formats::mir {

/// Keeps the flags, the debug location and the spellings of the line that it replaces.
std::string print(const ir::Instruction& instruction, const ir::Function& function,
                  const Names& names);

}  // namespace wavehone::formats::mir
