// Keeps the values of MIR that go from AGPRs to AGPRs out of VGPRs on the way.
#pragma once

#include "ir/module.h"

namespace wavehone::passes {

/// Moves into AGPRs each PHI and `REG_SEQUENCE` that only gathers copies of AGPRs. Returns whether
/// anything changed.
bool gather_in_agprs(ir::Function& function);

/// Turns each copy of one dword between a VGPR and an AGPR into the instruction that it will be.
void select_accumulator_copies(ir::Function& function);

}  // namespace wavehone::passes
