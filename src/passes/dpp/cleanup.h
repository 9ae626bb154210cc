// Removes the instructions that fed only the DPP moves that were combined.
#pragma once

#include <vector>

#include "analysis/manager.h"

namespace wavehone::passes {

/// Removes the dead writes of `registers`, and of the registers that those writes copied. Leaves no
/// `s_delay_alu` that an edit has emptied.
void remove_dead_inputs(ir::Function& function, analysis::AnalysisManager& analyses,
                        const std::vector<mc::Register>& registers);

}  // namespace wavehone::passes
