#include "ir/hints.h"

#include <algorithm>

#include "ir/builder.h"
#include "isa/delay_alu.h"

namespace wavehone::ir {
namespace {

using isa::Trait;
using Instructions = std::span<const Instruction>;

void set_field(Instructions instructions, std::size_t at, std::int64_t value,
               HintUpdates& updates) {
  const Instruction& hint = instructions[at];
  if (hint.operands[0].number() != value && !hint.is_pinned)
    updates.emplace_back(at, Instruction::make(*hint.opcode, {Operand::field(value)}));
}

/// `s_clause N` binds the N + 1 instructions after it.
void shorten_clause(Instructions instructions, std::size_t index, int step,
                    const isa::InstructionSet& set, HintUpdates& updates) {
  constexpr std::int64_t length_bits = 0x3f;
  std::int64_t members = 0;
  for (std::size_t at = index; at-- > 0 && members <= length_bits;) {
    const Instruction& each = instructions[at];
    if (!each.opcode->has(Trait::starts_clause)) {
      members += each.opcode->is_meta ? 0 : 1;
      continue;
    }
    const std::int64_t field = each.operands[0].number();
    if (members > (field & length_bits)) return;
    const std::int64_t left = step > 0 ? members : field & length_bits;
    if (left >= 2) {
      set_field(instructions, at, (field & ~length_bits) | (left - 1), updates);
    } else if (!each.is_pinned) {
      // The slot may be a wait state for some other pair of instructions.
      updates.emplace_back(at, make_nop(set, 1));
    }
    return;
  }
}

/// The instruction that comes `skipped` after the one at `index`, or the block's end.
std::size_t after(Instructions instructions, std::size_t index, unsigned skipped) {
  for (; index < instructions.size(); ++index) {
    const isa::Opcode& opcode = *instructions[index].opcode;
    if (!opcode.is_meta && !opcode.has(Trait::delays) && skipped-- == 0) break;
  }
  return index;
}

/// Adjusts a dependency of `user` for the insertion or erasure of the instruction at `changed`.
isa::DelayAluField recounted(isa::DelayAluField dependency, Instructions instructions,
                             std::size_t user, std::size_t changed, int step) {
  if (changed >= user || !dependency.counts(*instructions[changed].opcode)) return dependency;
  unsigned between = 0;
  for (std::size_t at = changed + 1; at < user; ++at) {
    between += dependency.counts(*instructions[at].opcode) ? 1 : 0;
  }
  if (between >= dependency.distance()) return dependency;
  if (step < 0 && between + 1 == dependency.distance()) return {};  // its producer is erased
  return dependency.further(step);
}

/// `s_delay_alu` names its users by skipping instructions, and their producers by counting back.
/// The instruction at `changed` was just inserted (`step` is 1), or is about to be erased (-1).
void recount_delays(Instructions instructions, std::size_t changed, int step,
                    HintUpdates& updates) {
  constexpr std::size_t reach = hint_reach / 2;
  const std::size_t end = std::min(instructions.size(), changed + reach);
  for (std::size_t at = changed - std::min(changed, reach); at < end; ++at) {
    if (!instructions[at].opcode->has(Trait::delays)) continue;
    isa::Delay delay = isa::Delay::of(instructions[at].operands[0].number());
    const std::size_t first = after(instructions, at + 1, 0);
    std::size_t second = after(instructions, at + 1, delay.skip);
    if (first < changed && changed <= second) {
      if (step < 0 && changed == second) delay.second = {};
      if (step > 0) second = after(instructions, second, 1);
      delay.skip = static_cast<unsigned>(static_cast<int>(delay.skip) + step);
    } else if (first == changed && step < 0) {
      delay.first = {};
      if (delay.skip == 0) delay.second = {};
      if (delay.skip != 0) --delay.skip;
    }
    delay.first = recounted(delay.first, instructions, first, changed, step);
    delay.second = recounted(delay.second, instructions, second, changed, step);
    set_field(instructions, at, delay.field(), updates);
  }
}

}  // namespace

HintUpdates update_hints(Instructions block, std::size_t index, int step,
                         const isa::InstructionSet& set) {
  HintUpdates updates;
  if (set.target().is(isa::on::gfx9)) return updates;
  shorten_clause(block, index, step, set, updates);
  recount_delays(block, index, step, updates);
  return updates;
}

}  // namespace wavehone::ir
