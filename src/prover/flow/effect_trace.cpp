#include "prover/flow/effect_trace.h"

#include <algorithm>

#include <fmt/core.h>

#include "prover/terms/printer.h"

namespace wavehone::prover {
namespace {

/// An access may pass this many with the same opcode. The limit keeps the search linear.
constexpr std::size_t max_overtaken = 256;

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
    unmatched_[effect.name].push_back(entries_.size());
    ++unmatched_count_;
    entries_.push_back({.step = effect.step,
                        .name = effect.name,
                        .kind = effect.kind,
                        .first_input = inputs_.size(),
                        .input_count = effect.inputs.size(),
                        .event = terms_.symbol(effect.name, false)});
    inputs_.insert(inputs_.end(), effect.inputs.begin(), effect.inputs.end());
    return entries_.back().event;
  }
  std::optional<std::size_t> entry = find_match(effect);
  if (!entry) {
    finish_original_();
    entry = find_match(effect);
  }
  if (!entry) throw ProofFailure(explain(effect));
  return pair(*entry, *effect.step);
}

void EffectTrace::share(const Step& changed) {
  if (has_unmatched()) pair(entries_.size() - 1, changed);
}

std::vector<EffectPair> EffectTrace::close() {
  if (has_unmatched()) {
    const Entry& lost = *std::ranges::find(entries_, false, &Entry::is_matched);
    throw ProofFailure({.first = lost.step->at, .reason = "the second program lacks this effect"});
  }
  entries_.clear();
  inputs_.clear();
  return std::exchange(pairs_, {});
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

bool EffectTrace::matches(const Entry& entry, const Effect& changed) {
  return entry.kind == changed.kind &&
         std::ranges::equal(
             inputs_of(entry), changed.inputs,
             [&](const Input& first, const Input& second) { return refines(first, second); });
}

std::optional<std::size_t> EffectTrace::find_match(const Effect& changed) {
  const std::deque<std::size_t>& candidates = unmatched_[changed.name];
  for (std::size_t index = 0; index < std::min(candidates.size(), max_overtaken); ++index) {
    if (matches(entries_[candidates[index]], changed)) return candidates[index];
  }
  return {};
}

Term EffectTrace::pair(std::size_t entry, const Step& changed) {
  Entry& original = entries_[entry];
  std::deque<std::size_t>& candidates = unmatched_[original.name];
  candidates.erase(std::ranges::find(candidates, entry));
  --unmatched_count_;
  original.is_matched = true;
  pairs_.push_back({{original.step, &changed}, original.kind});
  return original.event;
}

/// Compares an effect that matches nothing with its likeliest counterpart.
Mismatch EffectTrace::explain(const Effect& changed) {
  const std::optional<ir::Position> at = changed.step->at;
  if (!has_unmatched()) return {.second = at, .reason = "the first program lacks this effect"};
  const std::deque<std::size_t>& candidates = unmatched_[changed.name];
  if (candidates.empty()) {
    const Entry& next = *std::ranges::find(entries_, false, &Entry::is_matched);
    return {next.step->at, at, "these are different effects"};
  }
  const Entry& original = entries_[candidates.front()];
  const std::span<const Input> inputs = inputs_of(original);
  for (std::size_t index = 0; inputs.size() == changed.inputs.size() && index < inputs.size();
       ++index) {
    const Input& first = inputs[index];
    const Input& second = changed.inputs[index];
    if (refines(first, second)) continue;
    auto [first_value, second_value] = describe(terms_, terms_.restrict(first.value, first.lanes),
                                                terms_.restrict(second.value, second.lanes));
    return {original.step->at, at, fmt::format("{} may differ", subject_of(first)),
            std::move(first_value), std::move(second_value)};
  }
  return {original.step->at, at, "these have different operands"};
}

}  // namespace wavehone::prover
