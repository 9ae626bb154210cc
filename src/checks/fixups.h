// Puts a finding's remedy into the code. Each function flushes the editor.
#pragma once

#include "checks/findings.h"
#include "ir/editor.h"

namespace wavehone::checks {

inline constexpr unsigned max_nop = 16;

/// Lengthens a neighbouring `s_nop`, or inserts a new one. Returns the consumer's new position.
ir::Position add_wait_states(ir::Editor& editor, ir::Position consumer, unsigned count);

/// Merges the remedy into a neighbouring wait where possible. Returns the consumer's new position.
ir::Position apply_remedy(ir::Editor& editor, ir::Position consumer, const Finding& finding);

}  // namespace wavehone::checks
