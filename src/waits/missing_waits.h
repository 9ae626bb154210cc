// Registers and memory that are used while an access to them is in flight.
#pragma once

#include "waits/findings.h"

namespace wavehone::waits {

std::span<const Rule> counter_rules();

/// Whether a violation of `rule` is a use of what a load in flight will write.
bool awaits_load(const Rule& rule);

/// In program order. Each finding is made as if the remedies of the others were in place.
Findings find_missing_counter_waits(const ir::Function& function, const Tolerance& tolerated = {});

/// One wait with the effect of both, if they can be one instruction.
std::optional<ir::Instruction> merge_counter_waits(const ir::Instruction& first,
                                                   const ir::Instruction& second,
                                                   const isa::InstructionSet& set);

}  // namespace wavehone::waits
