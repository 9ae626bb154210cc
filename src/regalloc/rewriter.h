// Gives a function's operands the registers of an assignment.
#pragma once

#include "regalloc/assignment.h"

namespace wavehone::regalloc {

/// Also erases the copies whose two ends now share a register. Returns false, with `function`
/// partly edited, if an instruction cannot take its new registers.
bool renumber(ir::Function& function, const Webs& webs, const Assignment& assignment);

}  // namespace wavehone::regalloc
