// Lowers MIR's 64-bit DPP moves to those that the hardware has.
#pragma once

#include "analysis/manager.h"

namespace wavehone::passes {

/// Splits each 64-bit move of virtual registers, so that each half can be combined and allocated
/// alone, unless one instruction can do it. Returns whether any move changed.
bool lower_wide_moves(ir::Function& function, analysis::AnalysisManager& analyses);

}  // namespace wavehone::passes
