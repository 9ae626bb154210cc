// Whole-wave loops for the vector ALU operations that kernels execute most.
#pragma once

#include <array>
#include <optional>

#include "emulator/host_simd.h"
#include "emulator/vector/execute.h"

namespace wavehone::emulator::vector {

/// The sources after their modifiers. Integers are extended to 32 bits, and halves to floats.
struct LoopSources {
  std::array<const Lanes*, max_sources> low{};
  std::array<const Lanes*, max_sources> high{};  ///< of 64-bit sources
  LaneMask flags = 0;
  unsigned field = 0;
  unsigned lanes = 0;
};

/// A loop computes every lane, whatever EXEC says. A half-precision result is still a float.
struct LoopResults {
  alignas(64) Lanes low;
  alignas(64) Lanes high;
  LaneMask flags;
  LaneMask declined;  ///< the lanes whose results are wrong, such as every NaN
};

/// A loop rounds to nearest and keeps denormals.
struct WaveLoop {
  void (*run)(const LoopSources&, LoopResults&) = nullptr;
  unsigned field = 0;  ///< for `LoopSources`
};

std::optional<WaveLoop> find_wave_loop(const DecodedOp& op, HostSimd level);

}  // namespace wavehone::emulator::vector
