// Aligns the loops of gfx9 code to fetch windows, with bytes that the other passes saved.
#pragma once

#include <cstdint>

#include "ir/module.h"
#include "passes/context.h"

namespace wavehone::passes {

/// Removes the split fetches that earlier passes caused and, where enabled, those of the input too.
/// Nothing may move the code afterwards. It creates no hazard: no rule depends on a length.
void align(ir::Module& edited, const ModuleContext& context);

}  // namespace wavehone::passes
