// A new symbol says which edge was taken. Most branches only skip code that no lane would run, and
// there the symbol is not needed: what that code wrote lies in a set of lanes that is empty when it
// is skipped. To leave it out keeps the masks small, as one symbol for each of several conditions
// that were computed beforehand would double their size every time.
#include "prover/flow/join.h"

namespace wavehone::prover {

Mask Join::in_either_word(Mask lanes) const {
  Masks& masks = terms_.masks;
  return masks.either(masks.given(lanes, Masks::upper_lanes, false),
                      masks.given(lanes, Masks::upper_lanes, true));
}

void Join::add(State state, Mask no_lanes) {
  if (!state_) {
    state_ = std::move(state);
    no_lanes_ = no_lanes;
    return;
  }
  Masks& masks = terms_.masks;
  const Mask path = terms_.bits_of(terms_.symbol(Name::path, true));
  const Mask new_lanes = masks.either(masks.without(path, no_lanes), no_lanes_);
  const Mask clear_on_new = in_either_word(no_lanes);
  const Mask clear_on_old = in_either_word(no_lanes_);
  const auto joined_scalar = [&](Term old, Term fresh) {
    const auto agree_outside = [&](Mask bits) {
      return bits != Mask::none &&
             masks.without(terms_.bits_of(old), bits) == masks.without(terms_.bits_of(fresh), bits);
    };
    if (agree_outside(clear_on_new)) return old;
    return agree_outside(clear_on_old) ? fresh : terms_.select_scalar(path, fresh, old);
  };
  for (const unsigned index : state_->differences(state)) {
    Term value = (*state_)[index];
    if (value == Term::unwritten || state[index] == Term::unwritten) {
      value = Term::unwritten;
    } else if (context_.cells[index].reg.is_scalar()) {
      value = joined_scalar(value, state[index]);
    } else {
      value = terms_.select(new_lanes, state[index], value);
    }
    state_->set(index, value);
  }
  no_lanes_ = masks.both(no_lanes_, no_lanes);
}

namespace {

/// EXEC, if the edge is taken just when it is zero, or just when it is not.
Mask tested_exec(const ProductCfg& pairing, NodeIndex from, NodeIndex to, const State& state,
                 Context& context, bool is_zero) {
  const ir::Function& function = *context.functions.original;
  // In finished code a node runs on to its first successor, and branches to its second.
  const std::vector<NodeIndex>& successors = pairing.nodes[from].successors;
  if (function.is_mir() || successors.size() != 2 || successors[0] == successors[1])
    return Mask::none;
  const ir::Instruction& branch =
      function[pairing.steps_of(from, Side::original).back().at.value()];
  if (branch.opcode->name !=
      ((to == successors[1]) == is_zero ? "S_CBRANCH_EXECZ" : "S_CBRANCH_EXECNZ"))
    return Mask::none;
  const unsigned exec = context.cells.first(Side::original, mc::named::exec);
  return context.terms.lanes_of(state[exec], state[exec + 1]);
}

}  // namespace

Mask lanes_ruled_out(const ProductCfg& pairing, NodeIndex from, NodeIndex to, const State& state,
                     Context& context) {
  return tested_exec(pairing, from, to, state, context, true);
}

Mask lanes_known_nonempty(const ProductCfg& pairing, NodeIndex from, NodeIndex to,
                          const State& state, Context& context) {
  return tested_exec(pairing, from, to, state, context, false);
}

}  // namespace wavehone::prover
