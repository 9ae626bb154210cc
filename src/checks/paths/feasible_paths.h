// Tells whether the scalar conditions of the branches allow any path on which a violation occurs.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "checks/findings.h"
#include "checks/paths/scalar_facts.h"

namespace wavehone::checks {

/// Serves one function. Between queries the function may gain waits, but its CFG must stay.
class FeasiblePaths {
 public:
  /// How much of the violation's shortfall occurs only on infeasible paths; 0 if in doubt.
  unsigned infeasible_shortfall(const CodeView& code, const Finding& finding);

 private:
  /// Where a load may be in flight: ranges of positions, as the last index for each first position.
  using Extent = std::map<ir::Position, std::uint32_t>;

  template <typename Step>
  bool search(const CodeView& code, ir::Position producer, Step step);
  void analyse_entries(const CodeView& code);
  const std::optional<Extent>& extent_of(const CodeView& code, ir::Position load);
  bool may_be_in_flight(const CodeView& code, const Finding& finding);
  unsigned distance_between(const CodeView& code, const Finding& finding);

  /// By block: what holds at its start. Nothing if no feasible path reaches the block.
  std::vector<std::optional<ScalarFacts>> at_entry_;
  std::int64_t steps_left_ = 0;

  std::optional<std::uint64_t> revision_;  ///< of the code that the following describe
  std::map<isa::RegUnit, std::vector<ir::Position>> loads_;  ///< by each register that they hold
  std::map<ir::Position, std::optional<Extent>> extents_;
};

}  // namespace wavehone::checks
