// Checks the invariants of the IR, so that a pass that breaks one is caught where it does so.
#pragma once

#include <optional>
#include <string>

#include "ir/function.h"

namespace wavehone::ir {

/// Describes the first invariant that `function` breaks, if it breaks any.
std::optional<std::string> validate(const Function& function);

}  // namespace wavehone::ir
