// Puts carries and masks where the short encodings want them.
#pragma once

#include "analysis/manager.h"
#include "ir/module.h"

namespace wavehone::passes {

/// Drops dead carries, and moves carries and masks to VCC, where a short encoding can then be used.
/// Returns whether it changed anything.
bool free_lane_masks(ir::Function& function, analysis::AnalysisManager& analyses);

}  // namespace wavehone::passes
