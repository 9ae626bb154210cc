// Finds the hazards and the missing waits of a function.
#pragma once

#include "checks/findings.h"

namespace wavehone::checks {

/// Every breach of a wanted rule, in program order.
Findings check(const ir::Function& function, const RuleFilter& is_wanted = {},
               const Tolerance& tolerated = {});

/// Without the findings that only repeat another: those that the same remedy would cure.
Findings deduplicate(Findings findings);

}  // namespace wavehone::checks
