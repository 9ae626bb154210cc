// Finds the hazards and the missing waits of a function.
#pragma once

#include "checks/findings.h"
#include "waits/depctr/expert_waits.h"

namespace wavehone::checks {

/// Every violation of a wanted rule, in program order.
Findings check(const ir::Function& function, const RuleFilter& is_wanted = {},
               const Tolerance& tolerated = {},
               waits::ForeignCode foreign = waits::ForeignCode::harmless);

/// Drops each finding that the remedy of another finding would also repair.
Findings deduplicate(Findings findings);

}  // namespace wavehone::checks
