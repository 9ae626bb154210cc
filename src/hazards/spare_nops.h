// Finds and drops the wait states that no rule needs.
#pragma once

#include <cstdint>
#include <functional>
#include <map>

#include "hazards/rule.h"

namespace wavehone::hazards {

/// How much of a finding's shortfall may stay.
using Tolerance = std::function<unsigned(const Finding&)>;

/// Wait states, by the origin of their `s_nop`.
using SpareNops = std::map<std::uint32_t, unsigned>;

/// What each `s_nop` could lose, if the others stayed. Leaves `function` as it was.
SpareNops find_spare_nops(ir::Function& function, const Tolerance& tolerated);

/// Shortens or drops each `s_nop`, down to what the rules need and its share of `kept`.
void trim_nops(ir::Function& function, const SpareNops& kept, const Tolerance& tolerated);

}  // namespace wavehone::hazards
