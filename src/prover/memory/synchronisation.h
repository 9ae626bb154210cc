// Whether a function may communicate with other waves through plain loads and stores.
#pragma once

#include <cstdint>
#include <optional>

#include <llvm/ADT/DenseSet.h>

#include "prover/flow/pairing.h"

namespace wavehone::prover {

/// Machine code does not say which accesses synchronise. So any of these is taken as a sign that
/// all of them may: an atomic, scope bits, a sleep, a loop that polls, or other code in the wave.
class Synchronisation {
 public:
  Synchronisation(const ir::Function& original, const ProductCfg& cfg, const Pairing& pairing)
      : function_(original), cfg_(cfg), pairing_(pairing) {}

  bool has_sign() { return sign() != Sign::none; }
  /// Whether there is a sign other than atomics and scope bits in global memory.
  bool may_have_flag_in_lds() { return sign() == Sign::anywhere; }
  /// Whether an earlier load from global memory may be late at this effect; see barrier_epochs.h.
  bool lets_loads_lag(const EffectPair& effect);

 private:
  enum class Sign : std::uint8_t { none, in_global_memory, anywhere };

  [[nodiscard]] Sign sign_in(const EffectPair& effect) const;
  Sign sign();

  const ir::Function& function_;
  const ProductCfg& cfg_;
  const Pairing& pairing_;
  std::optional<Sign> sign_;
  std::optional<llvm::DenseSet<const Step*>> lagged_;
};

}  // namespace wavehone::prover
