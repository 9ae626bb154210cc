// Holds a kernel to the registers that its descriptor sets aside.
#pragma once

#include <optional>
#include <span>

#include "prover/obligations/calling_convention.h"

namespace wavehone::prover {

/// A register that `changed` names but does not have. Shipped kernels do that, so it passes if
/// `original` goes as far beyond the same limit. Both are kernels, or neither is.
std::optional<Mismatch> new_overrun(const ir::Function& original, const ir::Function& changed);

/// The same for the functions that a kernel may call or run into, which are taken to be all that
/// can be called.
std::optional<ProgramMismatch> new_overrun_in_callees(std::span<const FunctionPair> pairs);

}  // namespace wavehone::prover
