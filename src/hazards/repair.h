// Inserts what findings ask for.
#pragma once

#include <functional>

#include "hazards/rule.h"

namespace wavehone::hazards {

/// Whether the user has allowed a finding of this rule at this instruction of the input.
using Allowance = std::function<bool(const Rule&, const ir::Instruction& consumer)>;

/// Repairs every finding that has a remedy, is settled and is not allowed.
void repair(ir::Function& function, const Allowance& is_allowed = {});

/// Repairs what `edited` does worse than `original`, and drops the wait states whose hazard has
/// gone. With `trims_nops` it also drops those that no rule explains.
void repair_edits(ir::Function& edited, const ir::Function& original, bool trims_nops);

/// A rule that `after` breaks more often, or by more, than `before` does. Null if there is none.
const Rule* worsened_rule(const ir::Function& before, const ir::Function& after);

}  // namespace wavehone::hazards
