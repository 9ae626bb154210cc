// How control enters a function, and what may be assumed there.
#pragma once

#include "ir/module.h"

namespace wavehone::ir {

/// Of machine code. Such an instruction ends its block, and control comes back to the next one.
bool is_call(const Instruction& instruction);

/// Whether a wave starts in `function`: it is a kernel, or machine code that shows no sign of
/// having a caller.
bool starts_wave(const Function& function);

/// Whether `block` is the entry at which a wave starts. A kernel that preloads its arguments has
/// two.
bool is_launch_entry(const Function& function, BlockIndex block);

/// Whether a wave that runs `function` may also run another function.
bool shares_wave(const Function& function);

/// Whether the lanes that are inactive on entry may be taken to hold undefined values.
///
/// The last wave of a workgroup may be partial. In a compute kernel its other lanes stay undefined
/// until EXEC is widened to them, or `v_writelane_b32` writes one. A matrix instruction reads those
/// lanes too, so removing a copy into its operand relies on this fact. The answer is false for a
/// function without matrix instructions, for a pixel shader, whose helper lanes start with values,
/// and where a matrix instruction could compute a defined result in an inactive lane.
bool has_undefined_inactive_lanes(const Function& function);

}  // namespace wavehone::ir
