// Puts constants and the sources of copies into the instructions that use them.
#pragma once

#include "ir/module.h"
#include "passes/context.h"

namespace wavehone::passes {

void fold(ir::Function& function, Context& context);

// The steps of `fold`. Those that return a flag say whether they changed anything.

/// The move that replaces an instruction which computes a constant or passes on a source.
std::optional<ir::Instruction> simplified(const analysis::DefUse& def_use, ir::Position at);
/// Moves each clamp or scaling into the instruction that computes its source.
bool fold_output_modifiers(ir::Function& function, analysis::AnalysisManager& analyses);
/// MIR: moves into AGPRs each PHI and `REG_SEQUENCE` of copies of AGPRs.
bool promote_to_agprs(ir::Function& function);
/// MIR: turns each copy of one dword between a VGPR and an AGPR into its machine instruction.
void select_accumulator_copies(ir::Function& function);
/// MIR, where VOP3 has no literal: gives a sum with a carry-out the encoding that takes a literal.
void shorten_carries(ir::Function& function, analysis::AnalysisManager& analyses);

}  // namespace wavehone::passes
