// Repairs findings by inserting their remedies.
#pragma once

#include <functional>

#include "checks/violations.h"

namespace wavehone::checks {

/// Whether the user has allowed a finding of this rule at this instruction of the input.
using Suppression = std::function<bool(const Rule&, const ir::Instruction& consumer)>;

/// Repairs every violation that has a remedy, pedantic or not and on any path, unless its rule is
/// `report_only`.
void repair(ir::Function& function);

/// Repairs what the user has selected and not suppressed. `diagnosed` is what `diagnose` has found
/// in the function.
void repair(ir::Function& function, const Findings& diagnosed, Selection selection,
            const Suppression& is_allowed);

/// Repairs the hazards that the edits have created, and drops the wait states whose hazard has
/// gone. With `trims_nops` it also drops the wait states that no rule explains. It adds no wait
/// that `original` lacked, so the result may still be worse, which `worsened_rule` detects.
void repair_edits(ir::Function& edited, const ir::Function& original, bool trims_nops);

}  // namespace wavehone::checks
