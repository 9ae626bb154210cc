// Finds instructions that read or change state of the wave which no analysis follows.
#pragma once

#include <optional>
#include <string>

#include "ir/module.h"

namespace wavehone::analysis {

/// Why no rewrite of `function` can be trusted, if it has such an instruction.
std::optional<std::string> unmodelled_state_in(const ir::Function& function);

}  // namespace wavehone::analysis
