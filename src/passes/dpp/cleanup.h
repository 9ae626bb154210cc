// Removes what served only the DPP moves that have gone.
#pragma once

#include <vector>

#include "analysis/manager.h"

namespace wavehone::passes {

/// Removes the dead writes of `registers`, and then of the registers that those copied.
/// Leaves no `s_delay_alu` that an edit has emptied.
void remove_leftovers(ir::Function& function, analysis::AnalysisManager& analyses,
                      const std::vector<mc::Register>& registers);

}  // namespace wavehone::passes
