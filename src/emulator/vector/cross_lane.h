// Instructions that move whole values between lanes or registers.
#pragma once

#include <string_view>

#include "emulator/dispatch_table.h"

namespace wavehone::emulator::vector {

/// Empty if `name`, which has no "V_", is not one of them.
Action prepare_exchange(const ir::Instruction& instruction, std::string_view name);

}  // namespace wavehone::emulator::vector
