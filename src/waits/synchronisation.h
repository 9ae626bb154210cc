// Signs that a function synchronises with other waves through memory.
#pragma once

#include "analysis/loops.h"
#include "ir/function.h"

namespace wavehone::waits {

/// Whether the function has an atomic, a cache operation, an access with scope bits, a scalar
/// store, a sleep, a call, or a loop that polls. Any of its loads may then be the one that
/// acquires.
bool may_synchronise(const ir::Function& function, const analysis::LoopInfo& loops);

}  // namespace wavehone::waits
