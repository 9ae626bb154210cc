// The counters that an instruction increments or waits for.
#pragma once

#include <optional>

#include "ir/instruction.h"
#include "isa/counters.h"

namespace wavehone::prover {

/// Nothing unless `instruction` only waits for counters, with limits that are constants.
std::optional<isa::Wait> wait_of(const ir::Instruction& instruction, const isa::Target& target);

isa::CounterEvents counter_events(const ir::Instruction& instruction, const isa::Target& target);

}  // namespace wavehone::prover
