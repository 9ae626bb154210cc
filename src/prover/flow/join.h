// Where forward edges meet.
#pragma once

#include <optional>

#include "prover/flow/product_cfg.h"
#include "prover/state/symbolic_state.h"

namespace wavehone::prover {

/// Gathers the states of the edges into one node.
class Join {
 public:
  explicit Join(Context& context) : context_(context), terms_(context.terms) {}

  /// `no_lanes` is a set that is known to be empty whenever control comes this way.
  void add(State state, Mask no_lanes = Mask::none);
  [[nodiscard]] State take() && { return std::move(state_).value(); }

 private:
  [[nodiscard]] Mask in_either_word(Mask lanes) const;

  Context& context_;
  Terms& terms_;
  std::optional<State> state_;
  Mask no_lanes_ = Mask::none;  ///< on all edges so far
};

/// EXEC in `state`, if the edge is taken only while no lane is on. Otherwise `Mask::none`.
Mask lanes_ruled_out(const ProductCfg& pairing, NodeIndex from, NodeIndex to, const State& state,
                     Context& context);

/// Lanes of which there is at least one when that edge is taken, or `Mask::none`.
Mask lanes_known_nonempty(const ProductCfg& pairing, NodeIndex from, NodeIndex to,
                          const State& state, Context& context);

}  // namespace wavehone::prover
