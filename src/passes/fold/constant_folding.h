// Finds the instructions that only compute a constant, or pass on one of their sources.
#pragma once

#include <optional>

#include "analysis/def_use.h"

namespace wavehone::passes {

/// The move that does what the instruction at `at` does.
std::optional<ir::Instruction> simplified(const analysis::DefUse& def_use, ir::Position at);

}  // namespace wavehone::passes
