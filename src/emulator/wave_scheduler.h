// Runs the waves of one workgroup round-robin, with barriers and tracing.
#pragma once

#include <atomic>
#include <optional>
#include <span>

#include "emulator/decode_cache.h"
#include "emulator/launch.h"
#include "emulator/race/detector.h"
#include "emulator/wave.h"

namespace wavehone::emulator {

/// Runs until all waves have ended or one wave traps. Each wave's PC must point at code. A wave
/// whose `written` is set is traced. `detector` and `is_cancelled` may be null. A cancelled
/// workgroup returns at once, with a trap.
std::optional<Trap> run_workgroup(std::span<Wave> waves, DecodeCache& cache, const Launch& launch,
                                  race::Detector* detector, const std::atomic<bool>* is_cancelled);

/// Describes a fault of the instruction at `address`.
Trap make_trap(const Fault& fault, DecodeCache& cache, std::uint64_t address, Dim3 workgroup,
               unsigned wave);

}  // namespace wavehone::emulator
