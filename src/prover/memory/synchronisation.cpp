#include "prover/memory/synchronisation.h"

#include <algorithm>

#include "prover/flow/entry_conditions.h"
#include "prover/memory/barrier_epochs.h"
#include "prover/memory/polling.h"
#include "support/text.h"

namespace wavehone::prover {

/// A barrier is no sign, nor is a cache operation, which compilers put beside barriers.
Synchronisation::Sign Synchronisation::sign_in(const EffectPair& effect) const {
  if (effect.kind != EffectKind::fence) return Sign::none;
  if (effect.step.original->leaves) return Sign::anywhere;
  const isa::Opcode& opcode = *function_[*effect.step.original->at].opcode;
  if (opcode.is_call || opcode.kinds.has(isa::Kind::inline_assembly) ||
      contains(opcode.name, "_SLEEP") || opcode.name == "ATOMIC_FENCE")
    return Sign::anywhere;
  if (opcode.memory.spaces.empty() || opcode.memory.kind == isa::AccessKind::cache_op)
    return Sign::none;
  return opcode.memory.spaces.has(isa::AddressSpace::lds) ? Sign::anywhere : Sign::in_global_memory;
}

Synchronisation::Sign Synchronisation::sign() {
  if (sign_) return *sign_;
  Sign found = function_.is_ssa() || is_called(function_) ? Sign::anywhere : Sign::none;
  for (const std::vector<EffectPair>& effects : pairing_) {
    for (const EffectPair& effect : effects) found = std::max(found, sign_in(effect));
  }
  if (found != Sign::anywhere && has_polling_loop(function_, cfg_)) found = Sign::anywhere;
  return *(sign_ = found);
}

bool Synchronisation::lets_loads_lag(const EffectPair& effect) {
  if (!function_.kernel || has_sign()) return false;
  if (!lagged_) lagged_ = steps_that_loads_may_lag(function_, cfg_, pairing_);
  return lagged_->contains(effect.step.original);
}

}  // namespace wavehone::prover
