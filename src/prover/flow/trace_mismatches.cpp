// Says why an effect has no counterpart, and whether that shows the two functions to differ.
#include <algorithm>

#include <fmt/core.h>

#include "prover/flow/effect_trace.h"
#include "prover/terms/linear.h"
#include "prover/terms/printer.h"

namespace wavehone::prover {
namespace {

std::string subject_of(const Input& input) {
  if (!input.from) return "an operand";
  if (input.from->is_virtual()) return "a register";
  if (*input.from == index_enable || *input.from == vector_skip) return "mode";
  if (*input.from == vccz_is_stale || *input.from == stale_vccz) return "vccz";
  return mc::to_string(*input.from);
}

/// Whether two different terms are never equal.
bool are_unequal(const Terms& terms, Term first, Term second) {
  if (terms.is(first, Name::field) && terms.is(second, Name::field)) return true;
  LinearForm difference(terms, first);
  difference.add(terms, second, ~0U);
  return difference.monomials.empty() && difference.constant != 0;
}

/// A load may be dead, and a local effect may be too.
bool is_observable(EffectKind kind) {
  return kind == EffectKind::fence || kinds::lds_writers.has(kind) || kinds::stores.has(kind);
}

}  // namespace

Mismatch EffectTrace::explain_extra(const Effect& changed) {
  const auto is_alike = [&](const Entry& each) {
    return !each.is_matched && each.effect.kind == changed.kind;
  };
  const std::deque<std::size_t>& candidates = unmatched_[changed.name];
  if (!candidates.empty()) {
    const bool is_only =
        !kinds::accesses.has(changed.kind) || std::ranges::count_if(entries_, is_alike) == 1;
    return explain_operands(entries_[candidates.front()], changed, is_only);
  }
  // The original's last effect is the branch or the exit, which is no counterpart of an earlier
  // one.
  const auto alike = std::ranges::find_if(entries_, is_alike);
  if (alike != entries_.end() && (alike + 1 != entries_.end() || changed.kind != EffectKind::fence))
    return {alike->effect.step->at, changed.step->at, "these are different effects"};
  return {.second = changed.step->at,
          .reason = "the first program lacks this effect in this block",
          .differs = is_observable(changed.kind)};
}

Mismatch EffectTrace::explain_operands(const Entry& original, const Effect& changed,
                                       bool is_only_candidate) {
  Mismatch mismatch{original.effect.step->at, changed.step->at, "these have different operands"};
  const std::span<const Input> inputs = effect_of(original).inputs;
  if (inputs.size() != changed.inputs.size()) return mismatch;
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const Input& input = inputs[index];
    if (refines(input, changed.inputs[index])) continue;
    if (!mismatch.first_value.empty()) {  // two differences may make up for each other
      mismatch.differs = false;
      break;
    }
    const Term first = terms_.restrict(input.value, input.lanes);
    const Term second = terms_.restrict(changed.inputs[index].value, changed.inputs[index].lanes);
    mismatch.reason = fmt::format("{} may differ", subject_of(input));
    std::tie(mismatch.first_value, mismatch.second_value) = describe(terms_, first, second);
    mismatch.differs = is_only_candidate && are_unequal(terms_, first, second);
  }
  return mismatch;
}

Mismatch EffectTrace::explain_missing() const {
  const Effect& unmatched = std::ranges::find(entries_, false, &Entry::is_matched)->effect;
  const Step* lost = unmatched.step;
  // Equal fences pair in order. If one was paired too early, that is the one that is missing.
  const auto is_same_fence = [&](const EffectPair& each) {
    return each.kind == EffectKind::fence && !each.step.original->leaves &&
           unmatched.instruction != nullptr &&
           (*context_.functions.original)[*each.step.original->at].opcode ==
               unmatched.instruction->opcode;
  };
  const auto early = std::ranges::adjacent_find(pairs_, [&](const auto& before, const auto& each) {
    return before.step.original > each.step.original && is_same_fence(each);
  });
  if (early != pairs_.end()) lost = std::next(early)->step.original;
  return {.first = lost->at,
          .reason = "the second program lacks this effect in this block",
          .differs = is_observable(unmatched.kind)};
}

}  // namespace wavehone::prover
