// The counters that an instruction increments or waits for.
#pragma once

#include <optional>

#include "ir/instruction.h"
#include "isa/counters.h"

namespace wavehone::prover {

/// Nothing unless `instruction` only waits for counters, with limits that are constants.
std::optional<isa::Wait> wait_of(const ir::Instruction& instruction, const isa::Target& target);

isa::CounterEvents counter_events(const ir::Instruction& instruction, const isa::Target& target);
/// With the event for xcnt, which tells when an access can no longer be replayed.
isa::CounterEvents all_counter_events(const ir::Instruction& instruction,
                                      const isa::Target& target);

/// Whether `opcode` surely stays on its counters for as long as older instructions do, so that a
/// wait's limit may count on it. A flat access may leave the counter of the memory that it does not
/// reach, and LLVM does not count on a cache invalidation in the buffer encoding.
bool is_surely_counted(const isa::Opcode& opcode);

}  // namespace wavehone::prover
