// Which effect of the changed function stands for which effect of the original.
#pragma once

#include <vector>

#include "prover/memory/footprint.h"

namespace wavehone::prover {

/// An access that was merged or split is in several pairs.
struct EffectPair {
  PerSide<const Step*> step{};  ///< in `ProductCfg::steps`, so addresses sort in program order
  EffectKind kind = EffectKind::fence;
  bool is_reshaped = false;  ///< the two move different numbers of bytes at once
  bool has_other_hints = false;
  /// What both touch. Worked out only in a node whose accesses were reordered or reshaped.
  std::optional<Footprint> footprint;
};

/// By node of the product CFG: its effects, in the changed side's order and then the original's.
using Pairing = std::vector<std::vector<EffectPair>>;

}  // namespace wavehone::prover
