// Fast paths run the common cases of an instruction in the host's SIMD instructions. The general
// handler defines the results, and runs every case that the fast path declines.
#pragma once

#include <functional>
#include <utility>

#include "emulator/handlers.h"
#include "emulator/host_simd.h"

namespace wavehone::emulator {

/// Returns false, with the wave unchanged, for a mode or a value that it does not handle.
using FastPath = std::function<bool(Wave&)>;

struct Implementations {
  Handler general;  ///< empty if the instruction is not modelled
  FastPath fast;    ///< may be empty
};

Implementations vector_alu_implementations(const ir::Instruction& instruction,
                                           const isa::Target& target, HostSimd level);
Implementations matrix_implementations(const ir::Instruction& instruction,
                                       const isa::Target& target, HostSimd level);

inline Handler fast_path_first(Implementations implementations) {
  if (!implementations.fast) return std::move(implementations.general);
  return [both = std::move(implementations)](Wave& wave) {
    if (!both.fast(wave)) both.general(wave);
  };
}

}  // namespace wavehone::emulator
