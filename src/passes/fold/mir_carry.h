// Gives MIR's carry operations the encoding in which they can take a literal.
#pragma once

#include "analysis/manager.h"

namespace wavehone::passes {

/// Where VOP3 has no literal: shortens each sum with a carry-out that reads one from a register.
void shorten_carries(ir::Function& function, analysis::AnalysisManager& analyses);

}  // namespace wavehone::passes
