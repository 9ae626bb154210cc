// Pairs the side effects of the two sides of one node by their operands. Whether the changed side
// may have them in its order is decided later; see prover/memory/.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/STLFunctionalExtras.h>

#include "prover/flow/pairing.h"
#include "prover/state/symbolic_state.h"

namespace wavehone::prover {

/// An effect's results, which are the same on both sides.
struct Outcome {
  Term event = Term::nothing;  ///< a symbol, whose parts are the results
  Words dwords;                ///< instead, for a load that is paired dword by dword
};

class EffectTrace {
 public:
  explicit EffectTrace(Context& context) : context_(context), terms_(context.terms) {}

  /// Starts a node. `finish_original` runs the rest of the original's side. It is called when the
  /// changed side has an effect that the original has not had so far.
  void open(llvm::function_ref<void()> finish_original) { finish_original_ = finish_original; }
  /// Throws `ProofFailure` if the changed side has an effect that the original lacks.
  Outcome record(Side side, const Effect& effect);
  /// Whether the original has an effect that the changed side has yet to match.
  [[nodiscard]] bool has_unmatched() const { return unmatched_count_ != 0; }
  /// Pairs the only unmatched effect, if any, with `changed`, which is known to be the same.
  void share(const Step& changed);
  /// Ends the node. Throws `ProofFailure` if an effect is unmatched.
  std::vector<EffectPair> close();

 private:
  /// An effect of the original.
  struct Entry {
    Effect effect;  ///< without its inputs, which are in `inputs_`
    std::size_t first_input = 0;
    std::size_t input_count = 0;
    Term event = Term::nothing;
    bool is_matched = false;           ///< whole, or else as much of it as must be
    std::uint32_t matched_dwords = 0;  ///< a bit for each, if it is paired dword by dword
    std::optional<Pieces> pieces;      ///< once `dwords_` is filled
  };
  struct Dword {
    std::size_t entry = 0;
    unsigned index = 0;
  };
  /// The setting, the base, both words of the lane's address, and the offset.
  using DwordKey = std::tuple<Term, Term, Term, Term, std::int64_t>;

  [[nodiscard]] Effect effect_of(const Entry& entry) const;
  std::optional<Pieces> take_apart(const Effect& access);
  bool refines(const Input& original, const Input& changed);
  bool matches(const Entry& entry, const Effect& changed);
  std::optional<std::size_t> find_match(const Effect& changed);
  void mark_matched(std::size_t entry);
  Outcome pair(std::size_t entry, const Step& changed, unsigned hints);
  void add_footprints();

  // In reshaped_accesses.cpp.
  static DwordKey key_of(const Pieces& pieces, unsigned dword);
  void index_dwords();
  std::optional<Dword> find_dword(const Pieces& changed, unsigned dword);
  [[nodiscard]] bool may_overfetch(const Pieces& changed, unsigned dword,
                                   std::span<const std::optional<Dword>> found) const;
  [[nodiscard]] bool keeps_alignment(const Pieces& changed,
                                     std::span<const std::optional<Dword>> found) const;
  void pair_dword(Dword original, const Effect& changed);
  std::optional<Outcome> pair_by_dword(const Effect& changed);

  // In trace_mismatches.cpp.
  Mismatch explain_extra(const Effect& changed);
  Mismatch explain_operands(const Entry& original, const Effect& changed, bool is_only_candidate);
  [[nodiscard]] Mismatch explain_missing() const;

  Context& context_;
  Terms& terms_;
  llvm::function_ref<void()> finish_original_;
  std::vector<Entry> entries_;
  std::vector<Input> inputs_;
  llvm::DenseMap<Name, std::deque<std::size_t>> unmatched_;  ///< indices of entries, in order
  std::size_t unmatched_count_ = 0;
  std::optional<std::multimap<DwordKey, Dword>> dwords_;  ///< filled when first needed
  std::vector<EffectPair> pairs_;
};

}  // namespace wavehone::prover
