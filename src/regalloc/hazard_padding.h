// Keeps a register from being used again so soon that the hardware would need wait states.
#pragma once

#include "regalloc/live_ranges.h"

namespace wavehone::regalloc {

void add_hazard_padding(Webs& webs, const ir::Function& function);

}  // namespace wavehone::regalloc
