#include "prover/memory/issue_order.h"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <string>

namespace wavehone::prover {
namespace {

using enum EffectKind;

/// What keeps two effects in order.
enum class Constraint : std::uint8_t {
  none,
  always,
  aliasing,   ///< one writes memory that the other accesses
  one_space,  ///< loads, of which the first may tell that the second's data is ready
  /// The second may raise a flag in LDS. Where a workgroup shares one cache, its vector accesses
  /// run in order, so a release does not wait for them.
  release,
};

/// `first` comes before `second` in the original.
Constraint constraint_between(EffectKind first, EffectKind second) {
  const auto are = [&](EffectKinds one, EffectKinds other) {
    return (one.has(first) && other.has(second)) || (one.has(second) && other.has(first));
  };
  if (are({fence, branch}, kinds::all) || are(local, local)) return Constraint::always;
  if (are(kinds::lds_writers, kinds::in_lds) ||
      are(kinds::global_writers, kinds::global_readers | kinds::global_writers))
    return Constraint::aliasing;
  if (second == lds_store && kinds::in_vector_memory.has(first)) return Constraint::release;
  const bool share_space = are(kinds::in_lds, kinds::in_lds) || are(scalar_load, scalar_load) ||
                           are(kinds::in_vector_memory, kinds::in_vector_memory);
  return share_space ? Constraint::one_space : Constraint::none;
}

const Step* original_step(const EffectPair* pair) { return pair->step.original; }

[[noreturn]] void refuse(const EffectPair& first, const EffectPair& second, std::string reason) {
  throw ProofFailure({first.step.original->at, second.step.changed->at, std::move(reason)});
}

class OrderCheck {
 public:
  OrderCheck(const Terms& terms, Synchronisation& synchronisation)
      : terms_(terms), synchronisation_(synchronisation) {}

  void check_node(const std::vector<EffectPair>& pairs) {
    const auto in_original = [](const EffectPair& pair) { return pair.step.original; };
    if (!std::ranges::is_sorted(pairs, {}, in_original)) check_inversions(pairs);
    check_forms(pairs);
  }

 private:
  [[nodiscard]] bool may_overlap(const EffectPair& first, const EffectPair& second) const {
    return !first.footprint || !second.footprint ||
           !are_disjoint(terms_, *first.footprint, *second.footprint);
  }

  /// `passer` follows `passed` in the original, and precedes it in the changed function.
  void check_inversion(const EffectPair& passed, const EffectPair& passer, Constraint constraint) {
    if (constraint == Constraint::always) {
      if (kinds::global_loads.has(passed.kind) && synchronisation_.lets_loads_lag(passer)) return;
      refuse(passed, passer, "these changed order, and nothing may cross a fence");
    }
    if (constraint == Constraint::aliasing && may_overlap(passed, passer))
      refuse(passed, passer, "these changed order, and one may write what the other accesses");
    if (constraint == Constraint::release ? synchronisation_.may_have_flag_in_lds()
                                          : synchronisation_.has_sign())
      refuse(passed, passer,
             "these changed order, and the function may synchronise through memory");
  }

  void check_inversions(const std::vector<EffectPair>& pairs) {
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
          check_inversion(pair, *passer, constraint);
      }
      std::vector<const EffectPair*>& own = issued[static_cast<std::size_t>(pair.kind)];
      own.insert(after(own, pair), &pair);
    }
  }

  /// Another wave may see the parts of a split access apart, and a hint may bypass a cache. The
  /// parts of one store have no order, so they must not overlap.
  void check_forms(const std::vector<EffectPair>& pairs) {
    std::map<const Step*, std::vector<const EffectPair*>> parts_of_stores;
    for (const EffectPair& pair : pairs) {
      const bool may_matter =
          pair.has_other_hints || (pair.is_reshaped && pair.kind != scalar_load);
      if (may_matter && synchronisation_.has_sign()) {
        refuse(pair, pair,
               "this access changed its form, and the function may synchronise through memory");
      }
      if (!pair.is_reshaped || !kinds::stores.has(pair.kind)) continue;
      for (const Side side : sides) {
        std::vector<const EffectPair*>& parts = parts_of_stores[pair.step[side]];
        for (const EffectPair* other : parts) {
          if (may_overlap(pair, *other))
            refuse(*other, pair, "this store was merged or split, and its parts may overlap");
        }
        parts.push_back(&pair);
      }
    }
  }

  const Terms& terms_;
  Synchronisation& synchronisation_;
};

}  // namespace

void check_issue_order(const Terms& terms, const Pairing& pairing,
                       Synchronisation& synchronisation) {
  OrderCheck check(terms, synchronisation);
  for (const std::vector<EffectPair>& pairs : pairing) check.check_node(pairs);
}

}  // namespace wavehone::prover
