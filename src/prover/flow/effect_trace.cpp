#include "prover/flow/effect_trace.h"

#include <fmt/core.h>

#include "prover/terms/printer.h"

namespace wavehone::prover {
namespace {

bool is_as_strict(const isa::Wait& wait, const isa::Wait& other) {
  for (unsigned index = 0; index < isa::counter_count; ++index) {
    const auto counter = static_cast<isa::Counter>(index);
    if (wait[counter] > other[counter]) return false;
  }
  return true;
}

std::string subject_of(const Input& input) {
  if (!input.from) return "an operand";
  if (input.from->is_virtual()) return "a register";
  if (*input.from == index_enable || *input.from == vector_skip) return "mode";
  if (*input.from == vccz_is_stale || *input.from == stale_vccz) return "vccz";
  return mc::to_string(*input.from);
}

}  // namespace

Term EffectTrace::record(Side side, const Effect& effect) {
  if (side == Side::original) {
    entries_.push_back({{.at = effect.at, .name = effect.name, .wait = effect.wait},
                        inputs_.size(),
                        effect.inputs.size(),
                        terms_.symbol(effect.name, false)});
    inputs_.insert(inputs_.end(), effect.inputs.begin(), effect.inputs.end());
    return entries_.back().event;
  }
  // A stricter or an additional wait is always safe. The waits between two other effects add up.
  if (effect.wait) awaited_.tighten(*effect.wait);
  match_waits();
  if (effect.wait) return Term::nothing;
  awaited_ = {};
  if (!has_unmatched())
    throw ProofFailure({.second = effect.at, .reason = "the first program lacks this effect"});
  match(entries_[matched_], effect);
  return entries_[matched_++].event;
}

void EffectTrace::match_waits() {
  while (has_unmatched() && entries_[matched_].effect.wait &&
         is_as_strict(awaited_, *entries_[matched_].effect.wait))
    ++matched_;
}

void EffectTrace::close() {
  match_waits();
  if (has_unmatched()) {
    throw ProofFailure(
        {.first = entries_[matched_].effect.at, .reason = "the second program lacks this effect"});
  }
  clear();
}

void EffectTrace::clear() {
  entries_.clear();
  inputs_.clear();
  matched_ = 0;
  awaited_ = {};
}

/// Refinement: where the original's value is undefined, the changed side may have any value.
bool EffectTrace::refines(const Input& original, const Input& changed) {
  if (original.value == changed.value) return true;
  // A scalar operand that replaces a vector operand is compared in the vector's lanes.
  Mask lanes = terms_.bdd.intersect(original.lanes, changed.lanes);
  if (terms_.restrict(original.value, lanes) == terms_.restrict(changed.value, lanes)) return true;
  for (const Terms::Piece& piece : terms_.pieces(original.value, original.lanes)) {
    if (piece.value == Term::undefined || terms_[piece.value].kind == Terms::Kind::unset) {
      lanes = terms_.bdd.subtract(lanes, piece.lanes);
    }
  }
  return terms_.restrict(original.value, lanes) == terms_.restrict(changed.value, lanes);
}

void EffectTrace::match(const Entry& entry, const Effect& changed) {
  const Effect& original = entry.effect;
  const auto inputs = std::span(inputs_).subspan(entry.first_input, entry.input_count);
  if (original.wait) {
    throw ProofFailure(
        {original.at, changed.at, "the second program comes here without this wait"});
  }
  if (original.name != changed.name) {
    throw ProofFailure({original.at, changed.at, "these are different effects"});
  }
  if (inputs.size() != changed.inputs.size()) {
    throw ProofFailure({original.at, changed.at, "these have different operands"});
  }
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const Input& first = inputs[index];
    const Input& second = changed.inputs[index];
    if (refines(first, second)) continue;
    auto [first_value, second_value] = describe(terms_, terms_.restrict(first.value, first.lanes),
                                                terms_.restrict(second.value, second.lanes));
    throw ProofFailure({original.at, changed.at, fmt::format("{} may differ", subject_of(first)),
                        std::move(first_value), std::move(second_value)});
  }
}

}  // namespace wavehone::prover
