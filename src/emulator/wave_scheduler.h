// Runs the waves of one workgroup in turn.
#pragma once

#include <optional>
#include <span>

#include "emulator/decode_cache.h"
#include "emulator/launch.h"
#include "emulator/wave.h"

namespace wavehone::emulator {

/// Until all have ended, or one cannot go on. Each must start at code. A wave whose `written` is
/// set is traced.
std::optional<Stop> run_workgroup(std::span<Wave> waves, Code& code, const Launch& launch);

}  // namespace wavehone::emulator
