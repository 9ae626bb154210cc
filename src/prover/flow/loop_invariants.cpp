#include "prover/flow/loop_invariants.h"

#include <algorithm>
#include <tuple>

#include <llvm/ADT/DenseMap.h>

#include "prover/terms/linear.h"

namespace wavehone::prover {

LoopInvariant::Regions LoopInvariant::regions_for(Mask exec) const {
  Bdd& bdd = context_.terms.bdd;
  return {Mask::all, exec, bdd.subtract(entry_exec_, exec),
          bdd.complement(bdd.unite(entry_exec_, exec))};
}

/// Which word of a lane mask a scalar would be. Register pairs are aligned.
unsigned LoopInvariant::word_of(unsigned cell) const {
  return context_.cells[cell].reg.index() % context_.terms.mask_words();
}

LoopInvariant::Shape LoopInvariant::shape_of(unsigned cell, Term value,
                                             const Regions& regions) const {
  Terms& terms = context_.terms;
  const mc::Register reg = context_.cells[cell].reg;
  if (!reg.is_scalar()) return Shape::any;
  const auto word = [&](Mask lanes) {
    return terms.bdd.cofactor(lanes, Bdd::upper_lanes, word_of(cell) == 1);
  };
  const Mask bits = terms.bits_of(value);
  if (!reg.overlaps(mc::named::exec) && bits == word(regions[Region::departed])) {
    return Shape::departed_lanes;
  }
  return terms.bdd.covers(word(entry_exec_), bits) ? Shape::entry_subset : Shape::any;
}

Term LoopInvariant::entry_value(const Candidate& each, const Regions& regions) const {
  return context_.terms.restrict(entry_[each.cell], regions[each.region]);
}

/// Adds a candidate for each cell and region in which `back` differs from the entry state.
bool LoopInvariant::add_candidates(const Store& back, const Regions& regions) {
  Terms& terms = context_.terms;
  const std::size_t before = candidates_.size();
  for (const unsigned cell : back.differences(entry_)) {
    if (entry_[cell] == Term::unwritten) continue;
    const Cell& about = context_.cells[cell];
    const bool has_regions = !about.reg.is_scalar() && !about.is_ssa();
    for (const Region region : {Region::every, Region::active, Region::departed, Region::outside}) {
      if (has_regions == (region == Region::every) || varying_[cell].has(region)) continue;
      const Mask lanes = regions[region];
      const Term first = terms.restrict(entry_[cell], lanes);
      if (terms.restrict(back[cell], lanes) == first) continue;
      varying_[cell].add(region);
      const bool is_relative =
          region == Region::active && terms[first].kind != Terms::Kind::special;
      candidates_.push_back({cell, region, Shape::departed_lanes, group_count_, is_relative});
    }
  }
  if (candidates_.size() == before) return false;
  ++group_count_;
  return true;
}

/// Partition refinement. Returns whether `store` splits a group or weakens a shape.
bool LoopInvariant::split_groups(const Store& store, const Regions& regions) {
  bool is_reshaped = false;
  llvm::DenseMap<std::tuple<std::uint32_t, Region, Shape, unsigned, Term>, std::uint32_t> groups;
  for (Candidate& each : candidates_) {
    Term value = context_.terms.restrict(store[each.cell], regions[each.region]);
    if (each.is_relative) value = sum(context_.terms, value, entry_value(each, regions), ~0U);
    if (each.shape != Shape::any) {
      const Shape shape = std::max(each.shape, shape_of(each.cell, value, regions));
      is_reshaped = std::exchange(each.shape, shape) != shape || is_reshaped;
    }
    unsigned sort = each.is_relative ? 1 : 0;
    if (context_.cells[each.cell].reg.is_scalar()) sort = 2 + word_of(each.cell);
    const std::tuple key(each.group, each.region, each.shape, sort, value);
    each.group = groups.try_emplace(key, groups.size()).first->second;
  }
  return std::exchange(group_count_, groups.size()) != groups.size() || is_reshaped;
}

Term LoopInvariant::shaped(const Candidate& each, Term symbol) const {
  if (each.shape == Shape::any) return symbol;
  Terms& terms = context_.terms;
  const Mask bound =
      each.shape == Shape::entry_subset ? entry_exec_ : terms.bdd.subtract(entry_exec_, head_exec_);
  const Mask word = terms.bdd.cofactor(bound, Bdd::upper_lanes, word_of(each.cell) == 1);
  return terms.word_of(
      each.shape == Shape::entry_subset ? terms.bdd.intersect(word, terms.bits_of(symbol)) : word);
}

Store LoopInvariant::enter(Store entry) {
  Terms& terms = context_.terms;
  entry_ = std::move(entry);
  entry_exec_ = context_.exec_in(entry_);
  split_groups(entry_, regions_for(entry_exec_));

  first_term_ = terms.next();
  std::vector<Term> symbols(group_count_, Term::nothing);
  for (const Candidate& each : candidates_) {
    if (symbols[each.group] != Term::nothing) continue;
    symbols[each.group] = terms.symbol(Name::carried, context_.cells[each.cell].reg.is_scalar());
  }
  // EXEC comes first, since the other candidates depend on it.
  Store head = entry_;
  for (const Candidate& each : candidates_) {
    if (context_.cells[each.cell].reg.overlaps(mc::named::exec)) {
      head.set(each.cell, shaped(each, symbols[each.group]));
    }
  }
  head_exec_ = context_.exec_in(head);
  const Regions regions = regions_for(head_exec_);
  for (const Candidate& each : candidates_) {
    Term value = shaped(each, symbols[each.group]);
    if (each.is_relative) value = sum(terms, entry_value(each, regions), value);
    head.set(each.cell, terms.select(regions[each.region], value, head[each.cell]));
  }
  return head;
}

bool LoopInvariant::holds_for(const Store& back) {
  const Regions regions = regions_for(context_.exec_in(back));
  const bool has_new_candidates = add_candidates(back, regions);
  return !split_groups(back, regions) && !has_new_candidates;
}

}  // namespace wavehone::prover
