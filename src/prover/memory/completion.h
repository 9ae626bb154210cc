// Which accesses must have completed in the changed function, because they had in the original.
#pragma once

#include <span>

#include "prover/memory/synchronisation.h"
#include "prover/obligations/obligations.h"

namespace wavehone::prover {

/// Throws `ProofFailure` if on some path an access has completed before an effect in the original,
/// the effect may rely on that, and the access may still be in flight there in the changed
/// function.
void check_completion(Functions functions, const ProductCfg& cfg, const Pairing& pairing,
                      std::span<const SharedConflict> conflicts, Synchronisation& synchronisation);

}  // namespace wavehone::prover
