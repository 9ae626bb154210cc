// The cases in which AMD's shipped gfx942 and gfx950 kernels wait less than the manual asks. We
// cannot tell whether the kernels or the manual are right, so the finding is downgraded to a
// warning.
#pragma once

#include "hazards/rule.h"

namespace wavehone::hazards {

/// The used part of an MFMA's result is probably ready, given the instructions in between.
bool may_have_matrix_result(const CodeView& code, const Finding& finding);

/// One wait state is missing, and the gap holds an instruction that may take longer than `s_nop`.
bool is_one_short_after_work(const CodeView& code, const Finding& finding);

bool follows_readlane(const CodeView& code, const Finding& finding);

/// Two conversions to FP4 fill bytes of one register.
bool joins_nibbles(const CodeView& code, const Finding& finding);

}  // namespace wavehone::hazards
