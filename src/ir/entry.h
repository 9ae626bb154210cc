// How control enters a function, and what may be assumed there.
#pragma once

#include "ir/module.h"

namespace wavehone::ir {

/// Of machine code. Such an instruction ends its block, and control comes back to the next one.
bool is_call(const Instruction& instruction);

/// Whether a wave starts in `function`: it is a kernel, or machine code that shows no sign of
/// having a caller.
bool starts_wave(const Function& function);

/// Whether the lanes that are inactive on entry may be taken to hold undefined values.
///
/// The last wave of a workgroup may be partial. In a compute kernel its other lanes stay undefined
/// until EXEC is widened to them, or `v_writelane_b32` writes one. A matrix instruction reads those
/// lanes too, so it takes this fact to remove a copy into its operand. A function without matrix
/// instructions has no need of the fact, and a pixel shader starts with values in its helper lanes.
bool has_undefined_inactive_lanes(const Function& function);

}  // namespace wavehone::ir
