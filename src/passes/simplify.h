// Finds the instructions that only compute a constant, or pass on one of their sources.
#pragma once

#include <optional>

#include "analysis/facts.h"

namespace wavehone::passes {

/// The move that does what the instruction at `at` does.
std::optional<ir::Instruction> simplified(const analysis::Facts& facts, ir::Position at);

}  // namespace wavehone::passes
