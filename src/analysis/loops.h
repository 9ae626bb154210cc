// How deep in loops each block lies.
#pragma once

#include <vector>

#include "ir/module.h"

namespace wavehone::analysis {

/// By block: 0 outside loops. A loop is any cycle, so one with two entries counts too.
std::vector<unsigned> loop_depths(const ir::Function& function);

}  // namespace wavehone::analysis
