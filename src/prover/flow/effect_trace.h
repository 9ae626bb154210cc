// Pairs the side effects of the two sides of one node by their operands. Whether the changed side
// may have them in its order is decided later; see prover/memory/.
#pragma once

#include <deque>
#include <optional>
#include <span>
#include <vector>

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/STLFunctionalExtras.h>

#include "prover/flow/pairing.h"
#include "prover/state/symbolic_state.h"

namespace wavehone::prover {

/// An observable operand of an effect.
struct Input {
  Term value;
  Mask lanes = Mask::all;
  std::optional<mc::Register> from;
};

struct Effect {
  const Step* step = nullptr;
  Name name{};
  EffectKind kind = EffectKind::fence;
  std::span<const Input> inputs;
};

class EffectTrace {
 public:
  explicit EffectTrace(Terms& terms) : terms_(terms) {}

  /// Starts a node. `finish_original` runs the rest of the original's side. It is called when the
  /// changed side has an effect that the original has not had so far.
  void open(llvm::function_ref<void()> finish_original) { finish_original_ = finish_original; }
  /// Returns the symbol for the effect's outcome, which is the same on both sides. The effect's
  /// results are parts of that symbol. Throws `ProofFailure`.
  Term record(Side side, const Effect& effect);
  /// Whether the original has an effect that the changed side has yet to match.
  [[nodiscard]] bool has_unmatched() const { return unmatched_count_ != 0; }
  /// Pairs the only unmatched effect, if any, with `changed`, which is known to be the same.
  void share(const Step& changed);
  /// Ends the node. Throws `ProofFailure` if an effect is unmatched.
  std::vector<EffectPair> close();

 private:
  /// An effect of the original.
  struct Entry {
    const Step* step = nullptr;
    Name name{};
    EffectKind kind = EffectKind::fence;
    bool is_matched = false;
    std::size_t first_input = 0;
    std::size_t input_count = 0;
    Term event = Term::nothing;
  };

  [[nodiscard]] std::span<const Input> inputs_of(const Entry& entry) const {
    return std::span(inputs_).subspan(entry.first_input, entry.input_count);
  }
  bool refines(const Input& original, const Input& changed);
  bool matches(const Entry& entry, const Effect& changed);
  std::optional<std::size_t> find_match(const Effect& changed);
  Term pair(std::size_t entry, const Step& changed);
  Mismatch explain(const Effect& changed);

  Terms& terms_;
  llvm::function_ref<void()> finish_original_;
  std::vector<Entry> entries_;
  std::vector<Input> inputs_;
  llvm::DenseMap<Name, std::deque<std::size_t>> unmatched_;  ///< indices of entries, in order
  std::size_t unmatched_count_ = 0;
  std::vector<EffectPair> pairs_;
};

}  // namespace wavehone::prover
