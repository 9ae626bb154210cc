// Holds the original's effects until the changed program matches them, in order.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "isa/counters.h"
#include "prover/state/symbolic_state.h"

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
  std::span<const Input> inputs;
  std::optional<isa::Wait> wait;  ///< if it does nothing but wait for counters
};

class EffectTrace {
 public:
  explicit EffectTrace(Terms& terms) : terms_(terms) {}

  /// Returns the effect's event, which is the same on both sides. Its results are parts of that.
  /// Throws `ProofFailure`.
  Term enter(Side side, const Effect& effect);
  /// Whether the original has an effect that the changed side has yet to match.
  [[nodiscard]] bool is_waiting() const { return matched_ < entries_.size(); }
  /// The changed side has just the effect that is waiting, if there is one.
  void share_effect() { clear(); }
  /// Both sides have come to the end of a stretch. Throws `ProofFailure` if an effect is left over.
  void close();

 private:
  struct Entry {
    Effect effect;  ///< but for its inputs, which are in `inputs_`
    std::size_t first_input = 0;
    std::size_t input_count = 0;
    Term event = Term::nothing;
  };

  void clear();
  void match_waits();
  void match(const Entry& entry, const Effect& changed);
  bool allows(const Input& original, const Input& changed);

  Terms& terms_;
  std::vector<Entry> entries_;
  std::vector<Input> inputs_;
  std::size_t matched_ = 0;
  isa::Wait awaited_;  ///< by the changed side, since its last other effect
};

}  // namespace wavehone::prover
