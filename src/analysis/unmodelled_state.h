// Finds instructions that read or change state of the wave which no analysis follows.
#pragma once

#include <string>
#include <vector>

#include "ir/module.h"

namespace wavehone::analysis {

/// By function: why no rewrite of it can be trusted, or an empty string. The state belongs to the
/// wave, so such an instruction also freezes the functions that may run in the same wave.
std::vector<std::string> find_unmodelled_state(const ir::Module& module);

}  // namespace wavehone::analysis
