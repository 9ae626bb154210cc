// Finds and drops the wait states that no rule needs.
#pragma once

#include <cstdint>
#include <map>

#include "ir/module.h"

namespace wavehone::hazards {

/// Wait states, by the origin of their `s_nop`.
using SpareNops = std::map<std::uint32_t, unsigned>;

/// What each `s_nop` could lose, if the others stayed. Leaves `function` as it was.
SpareNops find_spare_nops(ir::Function& function);

/// Shortens or drops each `s_nop`, down to what the rules need and its share of `kept`.
void trim_nops(ir::Function& function, const SpareNops& kept);

}  // namespace wavehone::hazards
