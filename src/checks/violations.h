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

/// Each pair once, sorted by consumer. Unlike `check`, which reports an instruction's worst pair
/// and goes on as if that were repaired, this lets no breach hide another.
std::vector<Violation> list_violations(const ir::Function& function,
                                       const RuleFilter& is_wanted = {});

}  // namespace wavehone::checks
