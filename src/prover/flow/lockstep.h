// Executes one node of the product CFG on both sides, and their common instructions only once.
#pragma once

#include <span>

#include "prover/semantics/executor.h"

namespace wavehone::prover {

/// An instruction's results follow from the cells that it reads. So where both sides have the same
/// instruction, and the same terms in those cells, the original's results serve for both. The
/// pairing of instructions affects only the speed: each side runs in its own order, and effects
/// match as if the original had run first. Returns the paired effects, or throws `ProofFailure`.
std::vector<EffectPair> run_in_lockstep(Functions functions, PerSide<Executor>& executors,
                                        EffectTrace& trace, PerSide<std::span<const Step>> steps);

}  // namespace wavehone::prover
