// The cases in which AMD's shipped kernels wait less than a rule asks. We cannot tell whether the
// kernels or the rule's source are right, so the finding is downgraded to a warning.
#pragma once

#include "hazards/rule.h"

namespace wavehone::hazards {

/// The used part of an MFMA's result is probably ready, given the instructions in between.
bool may_have_matrix_result(const CodeView& code, const Finding& finding);

/// One wait state is missing, and the gap holds an instruction that may take longer than `s_nop`.
bool is_one_short_after_work(const CodeView& code, const Finding& finding);

bool follows_readlane(const CodeView& code, const Finding& finding);

/// The consumer only fills another part of the register: both convert to FP4, or the producer is
/// SDWA and writes the low half.
bool fills_other_part(const CodeView& code, const Finding& finding);

/// A scalar instruction in between overwrites EXEC, so the consumer does not use the VALU's result.
bool replaces_exec(const CodeView& code, const Finding& finding);

bool feeds_wmma(const CodeView& code, const Finding& finding);

bool is_wave64(const CodeView& code, const Finding& finding);

}  // namespace wavehone::hazards
