// The invariant that relates both sides' registers at the head of a loop.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include <llvm/ADT/EnumeratedArray.h>

#include "prover/state/symbolic_state.h"

namespace wavehone::prover {

/// Houdini-style invariant inference: assume every candidate, and weaken each candidate that a back
/// edge breaks.
class LoopInvariant {
 public:
  explicit LoopInvariant(Context& context) : context_(context) {}

  /// The state at the head, when control enters the loop with the state `entry`.
  Store enter(Store entry);
  /// The state at the head for the same entry state, under the current invariant.
  Store restart() { return enter(std::move(entry_)); }
  /// Whether the invariant holds on a back edge. If not, weakens the invariant.
  bool holds_for(const Store& back);

  [[nodiscard]] const Store& entry() const { return entry_; }
  /// Whether lanes may leave the loop in different iterations.
  [[nodiscard]] bool is_divergent() const { return head_exec_ != entry_exec_; }
  /// This term and all later terms may depend on the current iteration.
  [[nodiscard]] Term first_term() const { return first_term_; }

 private:
  /// The lanes that a candidate covers. Scalars and SSA cells have only `every`.
  enum class Region : std::uint8_t { every, active, departed, outside };
  using Regions = llvm::EnumeratedArray<Mask, Region, Region::outside>;

  /// What is known of a scalar as a lane mask, from the strongest candidate to nothing.
  enum class Shape : std::uint8_t { departed_lanes, entry_subset, any };

  /// The cell varies in `region`, but stays equal there to the other cells of its congruence group.
  struct Candidate {
    unsigned cell = 0;
    Region region = Region::every;
    Shape shape = Shape::departed_lanes;
    std::uint32_t group = 0;
    /// Compared by its distance from its value at the entry, which also relates induction variables
    /// that start apart.
    bool is_relative = false;
  };

  [[nodiscard]] Regions regions_for(Mask exec) const;
  [[nodiscard]] unsigned word_of(unsigned cell) const;
  [[nodiscard]] Shape shape_of(unsigned cell, Term value, const Regions& regions) const;
  [[nodiscard]] Term entry_value(const Candidate& candidate, const Regions& regions) const;
  bool add_candidates(const Store& back, const Regions& regions);
  bool split_groups(const Store& store, const Regions& regions);
  [[nodiscard]] Term shaped(const Candidate& candidate, Term symbol) const;

  Context& context_;
  std::vector<Candidate> candidates_;
  std::map<unsigned, EnumSet<Region, std::uint8_t>> varying_;  ///< by cell
  std::uint32_t group_count_ = 1;
  Store entry_;
  Mask entry_exec_ = Mask::none;
  Mask head_exec_ = Mask::none;
  Term first_term_ = Term::nothing;
};

}  // namespace wavehone::prover
