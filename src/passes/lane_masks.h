// Puts carries and masks where the short encodings want them.
#pragma once

#include "ir/module.h"

namespace wavehone::passes {

/// Drops dead carries, and moves carries and masks to VCC, where a short encoding can then be used.
void free_lane_masks(ir::Function& function);

}  // namespace wavehone::passes
