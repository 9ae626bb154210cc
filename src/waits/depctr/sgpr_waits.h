// gfx12: once a VALU instruction has read an SGPR pair, later writes to it must be waited for.
#pragma once

#include "waits/findings.h"

namespace wavehone::waits {

std::span<const Rule> sgpr_wait_rules();

/// In program order. Each finding is made as if the remedies of the others were in place.
Findings find_missing_sgpr_waits(const ir::Function& function, const Tolerance& tolerated = {});

}  // namespace wavehone::waits
