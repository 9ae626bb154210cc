// Barriers that no store to global memory follows before the next barrier.
#pragma once

#include <llvm/ADT/DenseSet.h>

#include "prover/flow/pairing.h"

namespace wavehone::prover {

/// A load is awaited before a barrier so that other waves may overwrite its source afterwards. If
/// no wave stores to global memory until the next barrier, the load may as well come after this
/// one.
///
/// Returns the original's steps that such a load may lag behind: those barriers, and the LDS stores
/// that lead up to them. The function must show no sign of synchronising through memory.
llvm::DenseSet<const Step*> steps_that_loads_may_lag(const ir::Function& original,
                                                     const ProductCfg& cfg, const Pairing& pairing);

}  // namespace wavehone::prover
