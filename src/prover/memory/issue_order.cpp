#include "prover/memory/issue_order.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <string_view>

namespace wavehone::prover {
namespace {

using enum EffectKind;

/// What keeps two effects in order.
enum class Constraint : std::uint8_t {
  none,
  always,
  aliasing,  ///< one writes memory that the other accesses
  one_space  ///< loads, of which the first may tell that the second's data is ready
};

Constraint constraint_between(EffectKind first, EffectKind second) {
  const auto are = [&](EffectKinds one, EffectKinds other) {
    return (one.has(first) && other.has(second)) || (one.has(second) && other.has(first));
  };
  if (are({fence, branch}, kinds::all) || are(local, local)) return Constraint::always;
  if (are(kinds::lds_writers, kinds::in_lds) ||
      are(kinds::global_writers, kinds::global_readers | kinds::global_writers))
    return Constraint::aliasing;
  const bool share_space = are(kinds::in_lds, kinds::in_lds) || are(scalar_load, scalar_load) ||
                           are(kinds::in_vector_memory, kinds::in_vector_memory);
  return share_space ? Constraint::one_space : Constraint::none;
}

const Step* original_step(const EffectPair* pair) { return pair->step.original; }

/// `passer` follows `passed` in the original, and precedes it in the changed function.
[[noreturn]] void refuse(const EffectPair& passed, const EffectPair& passer,
                         std::string_view reason) {
  throw ProofFailure({passed.step.original->at, passer.step.changed->at, std::string(reason)});
}

void check_inversion(const EffectPair& passed, const EffectPair& passer, Constraint constraint,
                     Synchronisation& synchronisation) {
  if (constraint == Constraint::always)
    refuse(passed, passer, "these changed order, and nothing may cross a fence");
  if (constraint == Constraint::aliasing)
    refuse(passed, passer, "these changed order, and one may write what the other accesses");
  if (synchronisation.has_sign())
    refuse(passed, passer, "these changed order, and the function may synchronise through memory");
}

void check_node(const std::vector<EffectPair>& pairs, Synchronisation& synchronisation) {
  // By kind: the effects that the changed side has issued so far, in the original's order.
  std::array<std::vector<const EffectPair*>, effect_kind_count> issued;
  const auto after = [](const std::vector<const EffectPair*>& effects, const EffectPair& pair) {
    return std::ranges::upper_bound(effects, pair.step.original, {}, original_step);
  };
  for (const EffectPair& pair : pairs) {
    for (const std::vector<const EffectPair*>& effects : issued) {
      if (effects.empty()) continue;
      const Constraint constraint = constraint_between(pair.kind, effects.front()->kind);
      if (constraint == Constraint::none) continue;
      for (const EffectPair* passer : std::ranges::subrange(after(effects, pair), effects.end()))
        check_inversion(pair, *passer, constraint, synchronisation);
    }
    std::vector<const EffectPair*>& own = issued[static_cast<std::size_t>(pair.kind)];
    own.insert(after(own, pair), &pair);
  }
}

}  // namespace

void check_issue_order(const Pairing& pairing, Synchronisation& synchronisation) {
  const auto in_original = [](const EffectPair& pair) { return pair.step.original; };
  for (const std::vector<EffectPair>& pairs : pairing) {
    if (!std::ranges::is_sorted(pairs, {}, in_original)) check_node(pairs, synchronisation);
  }
}

}  // namespace wavehone::prover
