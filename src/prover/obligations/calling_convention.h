// What the functions of a program rely on in each other, which no proof of one pair covers.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "prover/prover.h"

namespace wavehone::prover {

struct FunctionPair {
  const ir::Function* original = nullptr;
  const ir::Function* changed = nullptr;
};

struct ProgramMismatch {
  std::size_t pair = 0;
  Mismatch mismatch;
};

/// Covers the registers of callees, loads in flight at a return, hidden state, and VGPR indexing or
/// VSKIP that one function leaves on for another. `pairs` are all functions of two programs, and
/// `compare` has proved each pair.
std::optional<ProgramMismatch> compare_calls(std::span<const FunctionPair> pairs);

}  // namespace wavehone::prover
