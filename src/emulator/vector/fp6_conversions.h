// gfx950's conversions of 32 values at once, to and from 6-bit floats.
#pragma once

#include <string_view>

#include "emulator/dispatch_table.h"

namespace wavehone::emulator::vector {

/// Empty if `name`, which has no "V_", is not one of them.
Action prepare_block_conversion(const ir::Instruction& instruction, std::string_view name);

}  // namespace wavehone::emulator::vector
