// Merges the states of forward edges.
#pragma once

#include <optional>

#include "prover/state/symbolic_state.h"

namespace wavehone::prover {

/// Accumulates the states of the edges into one node.
class Join {
 public:
  explicit Join(Context& context) : context_(context), terms_(context.terms) {}

  /// `no_lanes` is a set of lanes that is known to be empty on this edge.
  void add(Store store, Mask no_lanes = Mask::none);
  [[nodiscard]] Store take() && { return std::move(store_).value(); }

 private:
  [[nodiscard]] Mask in_either_word(Mask lanes) const;

  Context& context_;
  Terms& terms_;
  std::optional<Store> store_;
  Mask no_lanes_ = Mask::none;  ///< on all edges so far
};

}  // namespace wavehone::prover
