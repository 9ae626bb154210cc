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
/// MIR: assembles in AGPRs each tuple that is copied there.
bool assemble_in_agprs(ir::Function& function, analysis::AnalysisManager& analyses);
/// MIR: `user` with a frame index as its operand `index`, if llc's frame lowering takes one there.
std::optional<ir::Instruction> with_frame_index(const ir::Instruction& user, unsigned index,
                                                const ir::Operand& frame_index, bool is_only_use,
                                                const ir::Function& function);
/// MIR: computes in a VGPR each address in the frame that is only copied to one.
void compute_addresses_in_vgprs(ir::Function& function, analysis::AnalysisManager& analyses);
/// MIR: removes each write of the value that M0 already holds.
void remove_repeated_m0_writes(ir::Function& function, analysis::AnalysisManager& analyses);
/// MIR, where VOP3 has no literal: gives a sum with a carry-out the encoding that takes a literal.
void shorten_carries(ir::Function& function, analysis::AnalysisManager& analyses);

}  // namespace wavehone::passes
