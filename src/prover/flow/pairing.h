// Which effect of the changed function stands for which effect of the original.
#pragma once

#include <vector>

#include "prover/flow/product_cfg.h"
#include "prover/semantics/effect_kinds.h"

namespace wavehone::prover {

struct EffectPair {
  PerSide<const Step*> step{};  ///< in `ProductCfg::steps`, so addresses sort in program order
  EffectKind kind = EffectKind::fence;
};

/// By node of the product CFG: its effects, in the changed side's order.
using Pairing = std::vector<std::vector<EffectPair>>;

}  // namespace wavehone::prover
