// Extends live ranges, so that no register is reused so soon that it would need wait states.
#pragma once

#include "regalloc/live_ranges.h"

namespace wavehone::regalloc {

void add_hazard_padding(Webs& webs, const ir::Function& function);

}  // namespace wavehone::regalloc
