// The counters that an instruction increments or waits for.
#pragma once

#include <optional>

#include "ir/instruction.h"
#include "isa/counters.h"

namespace wavehone::prover {

/// Nothing unless `instruction` only waits for counters, with limits that are constants.
std::optional<isa::Wait> wait_of(const ir::Instruction& instruction, const isa::Target& target);

isa::CounterEvents counter_events(const ir::Instruction& instruction, const isa::Target& target);

/// Whether a wait's limit may count on `opcode` as a younger instruction. LLVM does not count on a
/// cache invalidation in the buffer encoding, and the manuals do not say.
bool is_surely_counted(const isa::Opcode& opcode);

}  // namespace wavehone::prover
