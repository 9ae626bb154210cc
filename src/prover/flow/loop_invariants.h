// What is assumed of both sides' registers at the head of a loop.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "prover/state/symbolic_state.h"

namespace wavehone::prover {

/// Starts from the belief that nothing changes, and gives up what an edge into the head refutes.
class Loop {
 public:
  explicit Loop(Context& context) : context_(&context) {}

  /// The state at the head, when control comes from outside with `entry`.
  State enter(State entry);
  /// The state at the head for the same entry, under what is assumed now.
  State restart() { return enter(std::move(entry_)); }
  /// Whether the assumptions hold for an edge back to the head. If not, weakens them.
  bool holds_for(const State& back);

  [[nodiscard]] const State& entry() const { return entry_; }
  /// Whether lanes may leave it at different trips.
  [[nodiscard]] bool is_divergent() const { return head_exec_ != entry_exec_; }
  /// Terms from this one on may stand for a value of the current trip.
  [[nodiscard]] Term first_term() const { return first_term_; }

 private:
  /// The lanes that a claim speaks of. Scalars and whole cells have only `every`.
  enum class Region : std::uint8_t { every, active, departed, outside };
  using Regions = std::array<Mask, 4>;

  /// What a scalar is as a lane mask, from the strongest claim to none.
  enum class Shape : std::uint8_t { departed_lanes, entry_subset, any };

  /// A cell changes in a region, but stays equal there to the others of its group.
  struct Claim {
    unsigned cell = 0;
    Region region = Region::every;
    Shape shape = Shape::departed_lanes;
    std::uint32_t group = 0;
  };

  [[nodiscard]] Mask exec_in(const State& state) const;
  [[nodiscard]] Regions regions_for(Mask exec) const;
  [[nodiscard]] unsigned word_of(unsigned cell) const;
  [[nodiscard]] Shape shape_of(unsigned cell, Term value, const Regions& regions) const;
  bool add_claims(const State& back, const Regions& regions);
  bool split_groups(const State& state, const Regions& regions);
  [[nodiscard]] Term shaped(const Claim& claim, Term symbol) const;

  Context* context_;
  std::vector<Claim> claims_;
  std::map<unsigned, EnumSet<Region, std::uint8_t>> claimed_;  ///< by cell
  std::uint32_t group_count_ = 1;
  State entry_;
  Mask entry_exec_ = Mask::none;
  Mask head_exec_ = Mask::none;
  Term first_term_ = Term::nothing;
};

}  // namespace wavehone::prover
