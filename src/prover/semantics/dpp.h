// What a DPP control does to src0, and to the lanes that are written.
#pragma once

#include <vector>

#include "prover/semantics/sources.h"

namespace wavehone::prover {

/// Makes `source` what the current instruction reads. Returns the lanes that it then writes.
Mask apply_dpp(Machine& machine, Source& source);

/// Cuts `lanes` where a source changes between a permuted value and another. A DPP move and its
/// user are then cut as the one instruction that combines them is.
SmallVector<Mask, 4> cut_at_permuted(Terms& terms, Mask lanes, std::span<const Source> sources);

}  // namespace wavehone::prover
