// The obligations between the functions of a program, which the proof of one function omits.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "prover/prover.h"

namespace wavehone::prover {

struct ProgramMismatch {
  std::size_t pair = 0;
  Mismatch mismatch;
};

/// Covers the registers of callees, loads in flight at a return, hidden state, and VGPR indexing or
/// VSKIP that one function leaves on for another. `pairs` are all functions of two programs, and
/// `prove_refinement` has proved each pair.
std::optional<ProgramMismatch> prove_calls(std::span<const Functions> pairs);

}  // namespace wavehone::prover
