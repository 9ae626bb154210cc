// Hazards whose two instructions lie on different sides of a call, a return or a jump.
#pragma once

#include <map>

#include "checks/findings.h"
#include "checks/foreign_loads.h"

namespace wavehone::checks {

/// An edit sees one function, so it cannot know the instructions across a boundary. The edit is
/// safe if it brings no producer closer to an exit, and no consumer or exit closer to an entry,
/// than the rule's window allows or than it was.
class CallBoundaries {
 public:
  /// Finds which rules can be pending when control arrives in a function of `input`.
  explicit CallBoundaries(const ir::Module& input);

  /// Inserts `s_nop` where `edited` has lost wait states next to a boundary of `original`.
  void restore_wait_states(ir::Function& edited, const ir::Function& original) const;

  /// A rule that `after` could break across a boundary where `before` does not, or by more. Null
  /// if there is none.
  [[nodiscard]] const Rule* worsened_rule(const ir::Function& before,
                                          const ir::Function& after) const;

  [[nodiscard]] const ForeignLoads& loads() const { return loads_; }

 private:
  /// Calls `visit(boundary, rule, shortfall)` wherever `after` is worse.
  template <typename Visit>
  void compare(const ir::Function& before, const ir::Function& after, Visit visit) const;

  /// For each rule, how close to a boundary its nearest producer in the file is.
  std::map<const Rule*, unsigned> pending_;
  isa::Kinds kinds_;               ///< of all instructions in the file
  bool has_fall_through_ = false;  ///< some function runs on into the next
  ForeignLoads loads_;
};

}  // namespace wavehone::checks
