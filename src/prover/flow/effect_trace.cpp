#include "prover/flow/effect_trace.h"

#include <algorithm>

namespace wavehone::prover {
namespace {

/// An access may pass this many with the same opcode. The limit keeps the search linear.
constexpr std::size_t max_overtaken = 256;

}  // namespace

Outcome EffectTrace::record(Side side, const Effect& effect) {
  if (side == Side::original) {
    unmatched_[effect.name].push_back(entries_.size());
    ++unmatched_count_;
    entries_.push_back(
        {effect, inputs_.size(), effect.inputs.size(), terms_.symbol(effect.name, false)});
    entries_.back().effect.inputs = {};
    inputs_.insert(inputs_.end(), effect.inputs.begin(), effect.inputs.end());
    return {entries_.back().event};
  }
  std::optional<std::size_t> entry = find_match(effect);
  if (!entry) {
    finish_original_();
    entry = find_match(effect);
  }
  if (entry) return pair(*entry, *effect.step, effect.hints);
  if (std::optional<Outcome> outcome = pair_by_dword(effect)) return std::move(*outcome);
  throw ProofFailure(explain_extra(effect));
}

void EffectTrace::share(const Step& changed) {
  if (has_unmatched()) pair(entries_.size() - 1, changed, entries_.back().effect.hints);
}

std::vector<EffectPair> EffectTrace::close() {
  if (has_unmatched()) throw ProofFailure(explain_missing());
  add_footprints();
  entries_.clear();
  inputs_.clear();
  dwords_.reset();
  return std::exchange(pairs_, {});
}

Effect EffectTrace::effect_of(const Entry& entry) const {
  Effect effect = entry.effect;
  effect.inputs = std::span(inputs_).subspan(entry.first_input, entry.input_count);
  return effect;
}

std::optional<Pieces> EffectTrace::take_apart(const Effect& access) {
  return pieces_of(terms_, access, context_.functions.original->target());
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
  return entry.effect.kind == changed.kind && entry.matched_dwords == 0 &&
         std::ranges::equal(
             effect_of(entry).inputs, changed.inputs,
             [&](const Input& first, const Input& second) { return refines(first, second); });
}

std::optional<std::size_t> EffectTrace::find_match(const Effect& changed) {
  const std::deque<std::size_t>& candidates = unmatched_[changed.name];
  for (std::size_t index = 0; index < std::min(candidates.size(), max_overtaken); ++index) {
    if (matches(entries_[candidates[index]], changed)) return candidates[index];
  }
  return {};
}

void EffectTrace::mark_matched(std::size_t entry) {
  if (std::exchange(entries_[entry].is_matched, true)) return;
  std::deque<std::size_t>& candidates = unmatched_[entries_[entry].effect.name];
  candidates.erase(std::ranges::find(candidates, entry));
  --unmatched_count_;
}

Outcome EffectTrace::pair(std::size_t entry, const Step& changed, unsigned hints) {
  mark_matched(entry);
  Entry& original = entries_[entry];
  original.matched_dwords = ~0U;
  pairs_.push_back({.step = {original.effect.step, &changed},
                    .kind = original.effect.kind,
                    .has_other_hints = original.effect.hints != hints});
  return {original.event};
}

/// Footprints are needed only where an access has passed a store to its memory, or the reverse.
void EffectTrace::add_footprints() {
  if (dwords_) {
    std::ranges::sort(pairs_, {}, [](const EffectPair& each) {
      return std::pair(each.step.changed, each.step.original);
    });
  }
  constexpr EffectKinds in_global_memory = kinds::global_readers | kinds::global_writers;
  for (const EffectKinds memory : {kinds::in_lds, in_global_memory}) {
    const Step* latest = nullptr;
    const Step* latest_store = nullptr;
    bool is_needed = false;
    for (const EffectPair& each : pairs_) {
      if (!memory.has(each.kind)) continue;
      const bool is_store = kinds::stores.has(each.kind);
      const Step* passer = is_store ? latest : latest_store;
      is_needed = is_needed || (passer != nullptr && passer > each.step.original);
      latest = std::max(latest, each.step.original, std::less());
      if (is_store) latest_store = std::max(latest_store, each.step.original, std::less());
    }
    for (EffectPair& each : pairs_) {
      if (!is_needed || each.footprint || !memory.has(each.kind)) continue;
      const Entry& original = *std::ranges::lower_bound(
          entries_, each.step.original, {}, [](const Entry& entry) { return entry.effect.step; });
      if (std::optional<Pieces> pieces = take_apart(effect_of(original)))
        each.footprint = std::move(pieces->footprint);
    }
  }
}

}  // namespace wavehone::prover
