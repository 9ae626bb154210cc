// The LDS instructions that move data between lanes, and touch no memory.
#pragma once

#include <string_view>

#include "emulator/dispatch_table.h"

namespace wavehone::emulator::transfers {

/// An empty action for any other instruction.
Action prepare_permute(const ir::Instruction& instruction, std::string_view operation,
                       const isa::Target& target);

}  // namespace wavehone::emulator::transfers
