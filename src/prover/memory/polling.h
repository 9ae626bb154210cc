// Loops that may wait for another wave to write memory.
#pragma once

#include "prover/flow/product_cfg.h"

namespace wavehone::prover {

/// Whether some loop of the original side ends on a condition that depends on a load in that loop.
/// The function's registers are physical.
bool has_polling_loop(const ir::Function& original, const ProductCfg& cfg);

}  // namespace wavehone::prover
