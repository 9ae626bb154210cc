// What may hold where control enters or leaves a function.
#pragma once

#include "ir/module.h"

namespace wavehone::prover {

/// Whether other code may enter `function`, with loads in flight or with no active lane. Otherwise
/// a wave starts there. A function without a descriptor counts as called if it returns, or if it
/// opens with a counter wait.
bool is_called(const ir::Function& function);

/// Whether control can enter `function` after its start: it makes a call, or has another entry.
bool is_reentered(const ir::Function& function);

/// Whether VGPR indexing or VSKIP may be on where control leaves `function`.
bool leaves_vector_mode_on(const ir::Function& function);

/// What a kernel's descriptor says of its registers at launch.
struct Launch {
  std::optional<mc::Register> argument_pointer;
  std::int64_t argument_bytes = 0;
  bool has_only_x_id = false;  ///< v0 holds one coordinate of the work item, and no other
};

/// Knows nothing unless only launches start `function`.
Launch launch_of(const ir::Function& function);

}  // namespace wavehone::prover
