// The trace of the original's side effects, which the changed program must match in order.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "isa/counters.h"
#include "prover/state/symbolic_state.h"

namespace wavehone::prover {

/// An observable operand of an effect.
struct Input {
  Term value;
  Mask lanes = Mask::all;
  std::optional<mc::Register> from;
};

struct Effect {
  std::optional<ir::Position> at;
  Name name{};
  std::span<const Input> inputs;
  std::optional<isa::Wait> wait;  ///< if it does nothing but wait for counters
};

class EffectTrace {
 public:
  explicit EffectTrace(Terms& terms) : terms_(terms) {}

  /// Returns the symbol for the effect's outcome, which is the same on both sides. The effect's
  /// results are parts of that symbol. Throws `ProofFailure`.
  Term record(Side side, const Effect& effect);
  /// Whether the original has an effect that the changed side has yet to match.
  [[nodiscard]] bool has_unmatched() const { return matched_ < entries_.size(); }
  /// Drops the unmatched effect, if any: the changed side is known to have the same one.
  void clear();
  /// Ends a node of the product CFG. Throws `ProofFailure` if an effect is unmatched.
  void close();

 private:
  struct Entry {
    Effect effect;  ///< without its inputs, which are in `inputs_`
    std::size_t first_input = 0;
    std::size_t input_count = 0;
    Term event = Term::nothing;
  };

  void match_waits();
  void match(const Entry& entry, const Effect& changed);
  bool refines(const Input& original, const Input& changed);

  Terms& terms_;
  std::vector<Entry> entries_;
  std::vector<Input> inputs_;
  std::size_t matched_ = 0;
  isa::Wait awaited_;  ///< the changed side's waits since its last other effect
};

}  // namespace wavehone::prover
