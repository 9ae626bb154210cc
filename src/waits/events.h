// What an instruction's operands say about counters, and about the register halves that it uses.
#pragma once

#include <optional>
#include <vector>

#include "ir/instruction.h"
#include "isa/counters.h"
#include "isa/instruction_set.h"

namespace wavehone::waits {

isa::CounterEvents counter_events(const ir::Instruction& instruction, const isa::Target& target);

/// Whether an instruction holds this operand of its own until the counter of `event` falls.
bool is_held_by(isa::CounterEvent event, const ir::Operand& operand);

/// A scratch store, or a flat store or atomic.
bool may_store_to_scratch(const isa::Opcode& opcode);

/// Whether `instruction` is the message that frees the wave's VGPRs.
bool frees_vgprs(const ir::Instruction& instruction, const isa::Target& target);

/// Whether `wait` waits for the barrier that `signal` signals.
bool awaits_barrier_of(const ir::Instruction& wait, const ir::Instruction& signal);

/// What `instruction` waits for before it issues, if it can wait for counters.
std::optional<isa::Wait> wait_of(const ir::Instruction& instruction, const isa::Target& target);

/// What a wait instruction waits for, if a new instruction could stand for it.
std::optional<isa::Wait> movable_wait(const ir::Instruction& instruction,
                                      const isa::Target& target);

std::vector<ir::Instruction> make_waits(const isa::Wait& wait, const isa::InstructionSet& set);

/// The part of the register in operand `index` that `instruction` really reads or writes. Nothing
/// for an operand that only LLVM's description has.
std::optional<mc::Register> touched_part(const ir::Instruction& instruction, unsigned index,
                                         const isa::Target& target);

}  // namespace wavehone::waits
