// Moves a clamp or a scaling into the instruction that computes its source.
#pragma once

#include "analysis/manager.h"

namespace wavehone::passes {

/// Returns whether anything changed.
bool fold_output_modifiers(ir::Function& function, analysis::AnalysisManager& analyses);

}  // namespace wavehone::passes
