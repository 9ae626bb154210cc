// The `mfma` pass: chooses the bank of each value, so that copies between VGPRs and AGPRs vanish.
#pragma once

#include "ir/module.h"
#include "passes/context.h"

namespace wavehone::passes {

void choose_banks(ir::Function& function, Context& context);

}  // namespace wavehone::passes
