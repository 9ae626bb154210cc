// gfx1250 replays a memory instruction whose address failed to translate, and reads its sources
// again. Until `s_wait_xcnt` shows it translated, they must keep their values.
#pragma once

#include "waits/findings.h"

namespace wavehone::waits {

std::span<const Rule> replay_rules();

/// In program order. Each finding is made as if the remedies of the others were in place.
Findings find_missing_replay_waits(const ir::Function& function, const Tolerance& tolerated = {});

}  // namespace wavehone::waits
