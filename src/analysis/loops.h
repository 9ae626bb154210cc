// How deep in loops each block lies.
#pragma once

#include <vector>

#include "ir/module.h"

namespace wavehone::analysis {

/// By block: the heads of the loops around it, the outermost first. A loop is any cycle, so one
/// with two entries counts too.
std::vector<std::vector<ir::BlockIndex>> enclosing_loops(const ir::Function& function);

/// By block: 0 outside loops.
std::vector<unsigned> loop_depths(const ir::Function& function);

}  // namespace wavehone::analysis
