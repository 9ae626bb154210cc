// The vector ALU's fast path: fetches whole registers, runs a wave loop, and writes the results.
#pragma once

#include <span>

#include "emulator/fast_path.h"
#include "emulator/vector/execute.h"

namespace wavehone::emulator::vector {

/// Empty if an operation has no wave loop, or has a rare modifier such as CLAMP.
FastPath prepare_whole_wave(std::span<const DecodedOp> ops, HostSimd level);

}  // namespace wavehone::emulator::vector
