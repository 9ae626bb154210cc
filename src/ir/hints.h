// Keeps `s_clause` and `s_delay_alu` true. Both count the instructions around them, so they go
// stale when one is inserted or erased.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "ir/instruction.h"
#include "isa/instruction_set.h"

namespace wavehone::ir {

/// An edit affects no hint, and no hint's subject, further ahead than this.
inline constexpr std::size_t hint_reach = 96;

/// A prefix hint must stay directly before the instruction that follows it.
inline bool is_prefix_hint(const Instruction& instruction) {
  return instruction.opcode->traits.has({isa::Trait::delays, isa::Trait::starts_clause});
}

/// New instructions, by their index in the block.
using HintUpdates = std::vector<std::pair<std::size_t, Instruction>>;

/// The instruction at `index` of `block` has just been inserted (`step` is 1), or is about to be
/// erased (-1). A clause ends before an instruction that is inserted into it.
HintUpdates update_hints(std::span<const Instruction> block, std::size_t index, int step,
                         const isa::InstructionSet& set);

}  // namespace wavehone::ir
