// Keeps the loops of gfx9 code from split fetches, with bytes that the other passes saved.
#pragma once

#include <cstdint>

#include "ir/module.h"
#include "passes/context.h"

namespace wavehone::passes {

/// Adds no split fetch to those of the input, and where it is enabled, removes those too. Nothing
/// may move the code afterwards. It creates no hazard: no rule depends on an encoding's length.
void align(ir::Module& edited, const ModuleContext& context);

}  // namespace wavehone::passes
