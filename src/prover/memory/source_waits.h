// Waits for `vm_vsrc` that release vector accesses at a barrier.
#pragma once

#include "prover/flow/pairing.h"

namespace wavehone::prover {

/// A compute unit serves its vector accesses in order. So on RDNA, code may release them at a
/// barrier by waiting only until they have read their sources.
///
/// Throws `ProofFailure` if on some path the original has done so, and the changed function has
/// not.
void check_source_waits(Functions functions, const ProductCfg& cfg, const Pairing& pairing);

}  // namespace wavehone::prover
