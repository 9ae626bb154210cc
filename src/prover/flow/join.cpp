// A join is a gated phi: a fresh symbol says which edge was taken. Most branches only skip code
// that no lane would run. There the symbol is not needed, because the skipped code writes only a
// set of lanes that is empty on the skipping edge. Omitting the symbol keeps the BDDs small, as
// each precomputed condition would otherwise double their size.
#include "prover/flow/join.h"

namespace wavehone::prover {

Mask Join::in_either_word(Mask lanes) const {
  Bdd& bdd = terms_.bdd;
  return bdd.unite(bdd.cofactor(lanes, Bdd::upper_lanes, false),
                   bdd.cofactor(lanes, Bdd::upper_lanes, true));
}

void Join::add(Store store, Mask no_lanes) {
  if (!store_) {
    store_ = std::move(store);
    no_lanes_ = no_lanes;
    return;
  }
  Bdd& bdd = terms_.bdd;
  const Mask path = terms_.bits_of(terms_.symbol(Name::path, true));
  const Mask new_lanes = bdd.unite(bdd.subtract(path, no_lanes), no_lanes_);
  const Mask clear_on_new = in_either_word(no_lanes);
  const Mask clear_on_old = in_either_word(no_lanes_);
  const auto joined_scalar = [&](Term old, Term fresh) {
    const auto agree_outside = [&](Mask bits) {
      return bits != Mask::none &&
             bdd.subtract(terms_.bits_of(old), bits) == bdd.subtract(terms_.bits_of(fresh), bits);
    };
    if (agree_outside(clear_on_new)) return old;
    return agree_outside(clear_on_old) ? fresh : terms_.select_scalar(path, fresh, old);
  };
  for (const unsigned index : store_->differences(store)) {
    Term value = (*store_)[index];
    if (value == Term::unwritten || store[index] == Term::unwritten) {
      value = Term::unwritten;
    } else if (context_.cells[index].reg.is_scalar()) {
      value = joined_scalar(value, store[index]);
    } else {
      value = terms_.select(new_lanes, store[index], value);
    }
    store_->set(index, value);
  }
  no_lanes_ = bdd.intersect(no_lanes_, no_lanes);
}

}  // namespace wavehone::prover
