// Whether a function may communicate with other waves through plain loads and stores.
#pragma once

#include <optional>

#include "prover/flow/pairing.h"

namespace wavehone::prover {

/// Machine code does not say which accesses synchronise. So any of these is taken as a sign that
/// all of them may: an atomic, scope bits, a sleep, a loop that polls, or other code in the wave.
class Synchronisation {
 public:
  Synchronisation(const ir::Function& original, const ProductCfg& cfg, const Pairing& pairing)
      : function_(original), cfg_(cfg), pairing_(pairing) {}

  bool has_sign();

 private:
  const ir::Function& function_;
  const ProductCfg& cfg_;
  const Pairing& pairing_;
  std::optional<bool> has_sign_;
};

}  // namespace wavehone::prover
