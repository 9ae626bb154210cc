// Inserts what findings ask for.
#pragma once

#include <functional>

#include "checks/findings.h"

namespace wavehone::checks {

/// Whether the user has allowed a finding of this rule at this instruction of the input.
using Suppression = std::function<bool(const Rule&, const ir::Instruction& consumer)>;

/// Repairs every finding that has a remedy, is settled and is not allowed.
void repair(ir::Function& function, const Suppression& is_allowed = {});

/// Repairs the hazards that the edits have created, and drops the wait states whose hazard has
/// gone. With `trims_nops` it also drops those that no rule explains. It adds no wait that
/// `original` lacked, so the result may still be worse; `worsened_rule` tells.
void repair_edits(ir::Function& edited, const ir::Function& original, bool trims_nops);

/// The rule of a pair of instructions that is a hazard in `after`, unless the same pair is one in
/// `before`, no less severe and no further apart. Null if there is none. The two functions need not
/// have a common origin; a pair that `InstructionMatching` cannot find in `before` counts as new.
const Rule* worsened_rule(const ir::Function& before, const ir::Function& after);

}  // namespace wavehone::checks
