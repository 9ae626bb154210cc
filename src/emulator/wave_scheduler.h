// Runs the waves of one workgroup round-robin, with barriers and tracing.
#pragma once

#include <optional>
#include <span>

#include "emulator/decode_cache.h"
#include "emulator/launch.h"
#include "emulator/wave.h"

namespace wavehone::emulator {

/// Runs until all waves have ended or one wave traps. Each wave's PC must point at code. A wave
/// whose `written` is set is traced.
std::optional<Trap> run_workgroup(std::span<Wave> waves, DecodeCache& cache, const Launch& launch);

}  // namespace wavehone::emulator
