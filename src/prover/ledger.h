// Holds the original's effects until the changed program matches them, in order.
#pragma once

#include <optional>
#include <vector>

#include "isa/counters.h"
#include "prover/machine.h"

namespace wavehone::prover {

/// A value that an instruction hands to the world outside the proof.
struct Input {
  Term value;
  Mask lanes = Mask::all;
  std::optional<mc::Register> from;
};

struct Effect {
  std::optional<ir::Position> at;
  Name name{};
  std::vector<Input> inputs;
  std::optional<isa::Wait> wait;  ///< if it does nothing but wait for counters
  Term event = Term::nothing;     ///< its results are parts of this
};

class Ledger {
 public:
  explicit Ledger(Terms& terms) : terms_(terms) {}

  /// Returns the effect's event, which is the same on both sides. Throws `Refuted`.
  Term enter(Side side, Effect effect);
  /// Both sides have come to the end of a stretch. Throws `Refuted` if an effect is left over.
  void close();

 private:
  void match(const Effect& original, const Effect& changed);
  bool allows(const Input& original, const Input& changed);

  Terms& terms_;
  std::vector<Effect> effects_;
  std::size_t matched_ = 0;
};

}  // namespace wavehone::prover
