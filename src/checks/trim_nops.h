// Finds and drops the wait states that no rule needs.
#pragma once

#include <set>

#include "ir/module.h"

namespace wavehone::checks {

/// Shortens or drops each `s_nop`, down to what the rules need. With an `original`, an `s_nop` also
/// keeps the wait states that no rule explained there, as the author may have intended them.
void trim_nops(ir::Function& function, const ir::Function* original);

/// The `s_nop` that serve something other than the rules between the function's own instructions.
std::set<ir::InstId> find_unexplained_nops(const ir::Function& function);

}  // namespace wavehone::checks
