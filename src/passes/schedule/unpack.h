// Splits a packed f32 instruction, which cannot run beside an MFMA, into two that can.
#pragma once

#include <array>
#include <optional>

#include "ir/function.h"

namespace wavehone::passes::scheduling {

/// The two instructions, in an order in which the first keeps the second's sources.
std::optional<std::array<ir::Instruction, 2>> unpack(const ir::Instruction& packed,
                                                     const ir::Function& function);

}  // namespace wavehone::passes::scheduling
