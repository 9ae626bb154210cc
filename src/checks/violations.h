// The pairs of instructions that break a rule, for comparing two versions of a function.
#pragma once

#include <optional>
#include <vector>

#include "checks/findings.h"

namespace wavehone::checks {

struct Violation {
  const Rule* rule = nullptr;
  ir::Position consumer;
  std::optional<ir::Position> producer;
  Severity severity = Severity::error;
  unsigned shortfall = 1;
  unsigned distance = 0;  ///< the wait states between the two; 0 if unknown
};

/// Lists each pair once, sorted by consumer. `check` reports only an instruction's worst pair and
/// continues as if that were repaired; here no violation hides another.
std::vector<Violation> list_violations(const ir::Function& function,
                                       const RuleFilter& is_wanted = {});

/// The rule of a violation in `after`, unless the same pair of instructions violates it in
/// `before`, no less severely and no further apart. Null if there is none. The two functions need
/// not have a common origin: a pair that cannot be found in `before` counts as new.
const Rule* worsened_rule(const ir::Function& before, const ir::Function& after);

}  // namespace wavehone::checks
