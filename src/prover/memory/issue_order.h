// Which effects the changed function may issue in another order than the original.
#pragma once

#include "prover/memory/synchronisation.h"

namespace wavehone::prover {

/// Throws `ProofFailure` if an effect has passed one that it must follow, or if an access
/// was merged, split or given other hints where that may matter.
void check_issue_order(const Terms& terms, const Pairing& pairing,
                       Synchronisation& synchronisation);

}  // namespace wavehone::prover
