#include "prover/flow/loop_invariants.h"

#include <algorithm>
#include <tuple>

namespace wavehone::prover {
namespace {

template <typename Enum>
constexpr std::size_t index_of(Enum value) {
  return static_cast<std::size_t>(value);
}

}  // namespace

Mask Loop::exec_in(const State& state) const {
  const unsigned first = context_->cells.first(Side::original, mc::named::exec);
  return context_->terms.lanes_of(state[first], state[first + 1]);
}

Loop::Regions Loop::regions_for(Mask exec) const {
  Masks& masks = context_->terms.masks;
  return {Mask::all, exec, masks.without(entry_exec_, exec),
          masks.complement(masks.either(entry_exec_, exec))};
}

/// Which word of a lane mask a scalar would be. Register pairs are aligned.
unsigned Loop::word_of(unsigned cell) const {
  return context_->cells[cell].reg.index() % context_->terms.mask_words();
}

Loop::Shape Loop::shape_of(unsigned cell, Term value, const Regions& regions) const {
  Terms& terms = context_->terms;
  const mc::Register reg = context_->cells[cell].reg;
  if (!reg.is_scalar()) return Shape::any;
  const auto word = [&](Mask lanes) {
    return terms.masks.given(lanes, Masks::upper_lanes, word_of(cell) == 1);
  };
  const Mask bits = terms.bits_of(value);
  if (!reg.overlaps(mc::named::exec) && bits == word(regions[index_of(Region::departed)])) {
    return Shape::departed_lanes;
  }
  return terms.masks.covers(word(entry_exec_), bits) ? Shape::entry_subset : Shape::any;
}

/// Gives up that a cell keeps its value from the entry, in each region where `back` has another.
bool Loop::add_claims(const State& back, const Regions& regions) {
  Terms& terms = context_->terms;
  const std::size_t before = claims_.size();
  for (const unsigned cell : back.differences(entry_)) {
    if (entry_[cell] == Term::unwritten) continue;
    const Cell& about = context_->cells[cell];
    const bool has_regions = !about.reg.is_scalar() && !about.is_whole();
    for (const Region region : {Region::every, Region::active, Region::departed, Region::outside}) {
      if (has_regions == (region == Region::every) || claimed_[cell].has(region)) continue;
      const Mask lanes = regions[index_of(region)];
      if (terms.within(back[cell], lanes) == terms.within(entry_[cell], lanes)) continue;
      claimed_[cell].add(region);
      claims_.push_back({cell, region, Shape::departed_lanes, group_count_});
    }
  }
  if (claims_.size() == before) return false;
  ++group_count_;
  return true;
}

/// Returns whether `state` refutes a group or a shape.
bool Loop::split_groups(const State& state, const Regions& regions) {
  bool is_reshaped = false;
  std::vector<std::tuple<std::uint32_t, Region, Shape, unsigned, Term>> groups;
  IndexTable by_key;  // its indices are one too high
  for (Claim& claim : claims_) {
    const Term value = context_->terms.within(state[claim.cell], regions[index_of(claim.region)]);
    if (claim.shape != Shape::any) {
      const Shape shape = std::max(claim.shape, shape_of(claim.cell, value, regions));
      is_reshaped = std::exchange(claim.shape, shape) != shape || is_reshaped;
    }
    const unsigned word = context_->cells[claim.cell].reg.is_scalar() ? 1 + word_of(claim.cell) : 0;
    const std::tuple key(claim.group, claim.region, claim.shape, word, value);
    const std::uint32_t hash =
        mix(claim.group + index_of(claim.region), static_cast<std::uint32_t>(value));
    const auto is_same = [&](std::uint32_t index) { return groups[index - 1] == key; };
    claim.group = by_key.find_or_add(hash, groups.size() + 1, is_same) - 1;
    if (claim.group == groups.size()) groups.push_back(key);
  }
  const auto count = static_cast<std::uint32_t>(groups.size());
  return std::exchange(group_count_, count) != count || is_reshaped;
}

Term Loop::shaped(const Claim& claim, Term symbol) const {
  if (claim.shape == Shape::any) return symbol;
  Terms& terms = context_->terms;
  const Mask bound = claim.shape == Shape::entry_subset
                         ? entry_exec_
                         : terms.masks.without(entry_exec_, head_exec_);
  const Mask word = terms.masks.given(bound, Masks::upper_lanes, word_of(claim.cell) == 1);
  return terms.word_of(
      claim.shape == Shape::entry_subset ? terms.masks.both(word, terms.bits_of(symbol)) : word);
}

State Loop::enter(State entry) {
  Terms& terms = context_->terms;
  entry_ = std::move(entry);
  entry_exec_ = exec_in(entry_);
  split_groups(entry_, regions_for(entry_exec_));

  first_term_ = terms.next();
  std::vector<Term> symbols(group_count_, Term::nothing);
  for (const Claim& claim : claims_) {
    if (symbols[claim.group] != Term::nothing) continue;
    symbols[claim.group] = terms.symbol(Name::carried, context_->cells[claim.cell].reg.is_scalar());
  }
  // EXEC comes first, since the other claims speak of it.
  State head = entry_;
  for (const Claim& claim : claims_) {
    if (context_->cells[claim.cell].reg.overlaps(mc::named::exec)) {
      head.set(claim.cell, shaped(claim, symbols[claim.group]));
    }
  }
  head_exec_ = exec_in(head);
  const Regions regions = regions_for(head_exec_);
  for (const Claim& claim : claims_) {
    head.set(claim.cell, terms.select(regions[index_of(claim.region)],
                                      shaped(claim, symbols[claim.group]), head[claim.cell]));
  }
  return head;
}

bool Loop::holds_for(const State& back) {
  const Regions regions = regions_for(exec_in(back));
  const bool has_new_claims = add_claims(back, regions);
  return !split_groups(back, regions) && !has_new_claims;
}

}  // namespace wavehone::prover
