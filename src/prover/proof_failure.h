// Ends a proof that has failed.
#pragma once

#include <exception>
#include <utility>

#include "prover/prover.h"

namespace wavehone::prover {

struct ProofFailure : std::exception {
  explicit ProofFailure(Mismatch found) : mismatch(std::move(found)) {}

  Mismatch mismatch;
};

}  // namespace wavehone::prover
