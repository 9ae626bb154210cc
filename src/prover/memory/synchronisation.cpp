#include "prover/memory/synchronisation.h"

#include <algorithm>

#include "prover/flow/entry_conditions.h"
#include "prover/memory/polling.h"

namespace wavehone::prover {
namespace {

/// Whether an effect that is a fence is also a sign of synchronising. A barrier is not, nor is a
/// cache operation, which compilers put beside barriers.
bool is_sign(const ir::Instruction& fence) {
  const isa::Opcode& opcode = *fence.opcode;
  return opcode.is_call || opcode.kinds.has(isa::Kind::inline_assembly) ||
         opcode.name.starts_with("S_SLEEP") || opcode.name == "ATOMIC_FENCE" ||
         (!opcode.memory.spaces.empty() && opcode.memory.kind != isa::AccessKind::cache_op);
}

}  // namespace

bool Synchronisation::has_sign() {
  if (has_sign_) return *has_sign_;
  const auto shows_sign = [&](const EffectPair& pair) {
    const Step& step = *pair.step.original;
    return pair.kind == EffectKind::fence && (step.leaves || is_sign(function_[*step.at]));
  };
  has_sign_ =
      function_.is_ssa() || is_called(function_) ||
      std::ranges::any_of(
          pairing_, [&](const auto& pairs) { return std::ranges::any_of(pairs, shows_sign); }) ||
      has_polling_loop(function_, cfg_);
  return *has_sign_;
}

}  // namespace wavehone::prover
