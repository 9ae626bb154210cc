// Puts a finding's remedy into the code. Each function flushes the editor.
#pragma once

#include "checks/findings.h"
#include "ir/editor.h"

namespace wavehone::checks {

inline constexpr unsigned max_nop = 16;

/// Lengthens a neighbouring `s_nop`, or inserts one. Returns where the consumer now stands.
ir::Position add_wait_states(ir::Editor& editor, ir::Position consumer, unsigned count);

/// Joins the remedy with a neighbouring wait where it can. Returns where the consumer now stands.
ir::Position apply_remedy(ir::Editor& editor, ir::Position consumer, const Finding& finding);

}  // namespace wavehone::checks
