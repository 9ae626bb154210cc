// Pairs accesses that were merged or split, dword by dword.
#include <algorithm>
#include <bit>

#include "prover/flow/effect_trace.h"

namespace wavehone::prover {
namespace {

constexpr unsigned dword_bytes = 4;

}  // namespace

EffectTrace::DwordKey EffectTrace::key_of(const Pieces& pieces, unsigned dword) {
  const Footprint& footprint = pieces.footprint;
  return {pieces.setting, footprint.base, footprint.lane_address, footprint.high_address,
          footprint.offsets[dword]};
}

void EffectTrace::index_dwords() {
  dwords_.emplace();
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    Entry& entry = entries_[index];
    if (!entry.is_matched) entry.pieces = take_apart(effect_of(entry));
    if (!entry.pieces || entry.pieces->footprint.bytes != dword_bytes) continue;
    for (unsigned dword = 0; dword < entry.pieces->footprint.offsets.size(); ++dword)
      dwords_->emplace(key_of(*entry.pieces, dword), Dword{index, dword});
  }
}

/// The original's first unmatched access to the same dword, with the same data.
std::optional<EffectTrace::Dword> EffectTrace::find_dword(const Pieces& changed, unsigned dword) {
  auto [each, end] = dwords_->equal_range(key_of(changed, dword));
  while (each != end &&
         (entries_[each->second.entry].matched_dwords >> each->second.index & 1U) != 0)
    each = dwords_->erase(each);
  if (each == end) return {};
  const Dword original = each->second;
  const bool has_other_data =
      !changed.data.empty() &&
      !refines(entries_[original.entry].pieces->data[original.index], changed.data[dword]);
  return has_other_data ? std::nullopt : std::optional(original);
}

/// A scalar load may fetch a dword that the original does not, if that cannot fault: the dword lies
/// among the kernel's arguments, or between two that the original fetches.
bool EffectTrace::may_overfetch(const Pieces& changed, unsigned dword,
                                std::span<const std::optional<Dword>> found) const {
  const auto is_found = [](const std::optional<Dword>& each) { return each.has_value(); };
  const bool follows_one = std::ranges::any_of(found.first(dword), is_found);
  const bool precedes_one = std::ranges::any_of(found.subspan(dword), is_found);
  const std::int64_t offset = changed.footprint.offsets[dword];
  const bool is_argument = changed.scalar_address == context_.argument_pointer && offset >= 0 &&
                           offset + dword_bytes <= context_.argument_bytes;
  return (follows_one && precedes_one) || (is_argument && (follows_one || precedes_one));
}

/// Whether each LDS element is known to be aligned, or is an aligned part of one of the original's.
bool EffectTrace::keeps_alignment(const Pieces& changed,
                                  std::span<const std::optional<Dword>> found) const {
  const unsigned element_dwords = changed.footprint.alignment / dword_bytes;
  if (is_aligned(terms_, changed.footprint)) return true;
  for (std::size_t dword = 0; dword < found.size(); dword += element_dwords) {
    const Footprint& original = entries_[found[dword]->entry].pieces->footprint;
    if (original.alignment < changed.footprint.alignment ||
        found[dword]->index % element_dwords != 0)
      return false;
  }
  return true;
}

void EffectTrace::pair_dword(Dword original, const Effect& changed) {
  Entry& entry = entries_[original.entry];
  const Footprint& whole = entry.pieces->footprint;
  entry.matched_dwords |= 1U << original.index;
  // A loaded dword that stays unmatched has no term on the changed side, so nothing can use it.
  const auto matched = static_cast<std::size_t>(std::popcount(entry.matched_dwords));
  if (kinds::loads.has(changed.kind) || matched == whole.offsets.size())
    mark_matched(original.entry);

  const PerSide<const Step*> steps{entry.effect.step, changed.step};
  if (pairs_.empty() || pairs_.back().step != steps) {
    pairs_.push_back({steps, changed.kind, true, entry.effect.hints != changed.hints, whole});
    pairs_.back().footprint->offsets.clear();
  }
  pairs_.back().footprint->offsets.push_back(whole.offsets[original.index]);
}

std::optional<Outcome> EffectTrace::pair_by_dword(const Effect& changed) {
  const std::optional<Pieces> pieces = take_apart(changed);
  if (!pieces || pieces->footprint.bytes != dword_bytes) return {};
  if (!dwords_) index_dwords();
  const SmallVector<std::int64_t, 4>& offsets = pieces->footprint.offsets;
  std::vector<std::optional<Dword>> found;
  for (unsigned dword = 0; dword < offsets.size(); ++dword) {
    if (std::ranges::count(offsets, offsets[dword]) != 1) return {};
    found.push_back(find_dword(*pieces, dword));
  }
  const bool is_scalar = changed.kind == EffectKind::scalar_load;
  for (unsigned dword = 0; dword < found.size(); ++dword) {
    if (!found[dword] && !(is_scalar && may_overfetch(*pieces, dword, found))) return {};
  }
  if (!keeps_alignment(*pieces, found)) {
    throw ProofFailure({entries_[found.front()->entry].effect.step->at, changed.step->at,
                        "the wider LDS access may not be aligned"});
  }
  Outcome outcome{terms_.symbol(changed.name, false)};
  for (unsigned dword = 0; dword < found.size(); ++dword) {
    const std::optional<Dword> original = found[dword];
    if (original) pair_dword(*original, changed);
    outcome.dwords.push_back(
        original ? terms_.part(entries_[original->entry].event, original->index, is_scalar)
                 : terms_.part(outcome.event, dword, is_scalar));
  }
  return outcome;
}

}  // namespace wavehone::prover
