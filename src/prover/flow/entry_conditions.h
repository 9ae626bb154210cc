// What may hold where control enters or leaves a function.
#pragma once

#include "ir/module.h"

namespace wavehone::prover {

/// Whether other code may hand over to `function`, with loads in flight or with no lane on. Any
/// other function starts a wave. Without a descriptor, a function counts as called if it returns,
/// or if it opens with a wait for counters.
bool is_called(const ir::Function& function);

/// Whether code that the graph does not show runs before some of `function`, but for its caller:
/// it makes a call, or has an entry besides its start.
bool is_reentered(const ir::Function& function);

/// Whether VGPR indexing or VSKIP may be on where control leaves `function`.
bool leaves_vector_mode_on(const ir::Function& function);

}  // namespace wavehone::prover
