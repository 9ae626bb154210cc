// Loads that other code has left in flight: a caller at an entry, or a callee at its return.
#pragma once

#include <cstdint>
#include <span>

#include "prover/flow/product_cfg.h"

namespace wavehone::prover {

/// Whether a callee may return before its own loads have completed. By LLVM's convention none does.
enum class Callees : std::uint8_t { complete_loads, leave_loads };

/// Such a load may own any register. Throws `ProofFailure` if the changed side touches a register
/// after less waiting than the original does.
void refuse_inherited_races(Functions functions, const ProductCfg& pairing,
                            std::span<const NodeIndex> order, Callees callees);

}  // namespace wavehone::prover
