// How many registers of each bank a function names.
#pragma once

#include "ir/module.h"

namespace wavehone::analysis {

/// One more than the highest physical register of each bank that any instruction names.
isa::RegisterCounts registers_named(const ir::Function& function);

}  // namespace wavehone::analysis
