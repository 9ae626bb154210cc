// Removes the instructions whose results nothing reads.
#pragma once

#include "analysis/def_use.h"
#include "ir/module.h"
#include "passes/context.h"

namespace wavehone::passes {

/// Whether all that the instruction does is compute registers from registers. A load is counted by
/// the waits around it, so only ALU instructions and MIR's copies qualify.
bool is_pure(const ir::Instruction& instruction);

/// Whether the instruction at `at` does nothing but write registers that nothing reads.
bool is_removable(const analysis::DefUse& def_use, ir::Position at,
                  const analysis::UseFilter& is_ignored = {});

/// Removes only dead moves and MIR's copy-like instructions.
void remove_dead_copies(ir::Function& function, analysis::AnalysisManager& analyses);

void remove_dead_code(ir::Function& function, Context& context);

}  // namespace wavehone::passes
