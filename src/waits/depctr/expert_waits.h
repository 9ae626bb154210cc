// gfx12 in scheduling mode 2: only `s_wait_alu` orders VALU and memory instructions that share a
// VGPR.
#pragma once

#include "waits/findings.h"

namespace wavehone::waits {

std::span<const Rule> expert_wait_rules();

/// In program order. Each finding is made as if the remedies of the others were in place.
///
/// With a `tolerated`, the caller compares two versions of the function. Code that runs with the
/// mode on before or after the function is then taken to use every VGPR.
Findings find_missing_expert_waits(const ir::Function& function, const Tolerance& tolerated = {});

}  // namespace wavehone::waits
