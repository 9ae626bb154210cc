// The `compact` pass: closes the holes among a kernel's vector registers.
#pragma once

#include "passes/context.h"

namespace wavehone::passes {

/// Renumbers the registers only if more waves then fit a SIMD.
void compact_registers(ir::Function& function, Context& context);

}  // namespace wavehone::passes
