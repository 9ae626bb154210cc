#include "ir/editor.h"

#include <algorithm>
#include <ranges>

#include "isa/delay_alu.h"

namespace wavehone::ir {
namespace {

using isa::Trait;
using Instructions = std::vector<Instruction>;

void set_field(Instruction& instruction, std::int64_t value) {
  if (instruction.operands[0].number() == value || instruction.is_pinned) return;
  instruction.operands.set(0, Operand::field(value));
  instruction.is_edited = true;
}

/// Such an instruction stays next to the one after it.
bool is_prefix_hint(const Instruction& instruction) {
  return instruction.opcode->has(Trait::delays) || instruction.opcode->has(Trait::starts_clause);
}

/// `s_clause N` binds the N + 1 instructions after it.
void shorten_clause(Instructions& instructions, std::size_t index, bool is_insertion,
                    const isa::InstructionSet& set) {
  constexpr std::int64_t length_bits = 0x3f;
  std::int64_t members = 0;
  for (std::size_t at = index; at-- > 0 && members <= length_bits;) {
    Instruction& each = instructions[at];
    if (!each.opcode->has(Trait::starts_clause)) {
      members += each.opcode->is_meta ? 0 : 1;
      continue;
    }
    const std::int64_t field = each.operands[0].number();
    if (members > (field & length_bits)) return;
    const std::int64_t left = is_insertion ? members : field & length_bits;
    if (left >= 2) {
      set_field(each, (field & ~length_bits) | (left - 1));
    } else if (!each.is_pinned) {
      // Its place may be a wait state for some other pair.
      each.replace_with(make_nop(set, 1));
    }
    return;
  }
}

/// The instruction that comes `skipped` after the one at `index`, or the block's end.
std::size_t after(const Instructions& instructions, std::size_t index, unsigned skipped) {
  for (; index < instructions.size(); ++index) {
    const isa::Opcode& opcode = *instructions[index].opcode;
    if (!opcode.is_meta && !opcode.has(Trait::delays) && skipped-- == 0) break;
  }
  return index;
}

/// `dependency` of the instruction at `user`, once the one at `changed` has come or gone.
isa::DelayAluField new_register_counts(isa::DelayAluField dependency,
                                       const Instructions& instructions, std::size_t user,
                                       std::size_t changed, int step) {
  if (changed >= user || !dependency.counts(*instructions[changed].opcode)) return dependency;
  unsigned between = 0;
  for (std::size_t at = changed + 1; at < user; ++at) {
    between += dependency.counts(*instructions[at].opcode) ? 1 : 0;
  }
  if (between >= dependency.distance()) return dependency;
  if (step < 0 && between + 1 == dependency.distance()) return {};  // its producer goes
  return dependency.further(step);
}

/// `s_delay_alu` names its users by skipping instructions, and their producers by counting back.
/// The instruction at `changed` has just come (`step` is 1), or is about to go (-1).
void recount_delays(Instructions& instructions, std::size_t changed, int step) {
  constexpr std::size_t reach = 48;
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
    delay.first = new_register_counts(delay.first, instructions, first, changed, step);
    delay.second = new_register_counts(delay.second, instructions, second, changed, step);
    set_field(instructions[at], delay.field());
  }
}

/// Removes the instructions at `places`, and moves each of the others once.
void close_gaps(Instructions& instructions, std::span<const Position> places) {
  std::size_t kept = places.front().index;
  for (std::size_t index = kept; index < instructions.size(); ++index) {
    if (!places.empty() && places.front().index == index) {
      places = places.subspan(1);
    } else {
      instructions[kept++] = std::move(instructions[index]);
    }
  }
  instructions.resize(kept);
}

}  // namespace

Instruction make_nop(const isa::InstructionSet& set, unsigned wait_states) {
  return Instruction::make(*set.find("S_NOP"), {Operand::field(wait_states - 1)});
}

void insert(Function& function, Position at, Instruction instruction) {
  Instructions& instructions = function.blocks[at.block].instructions;
  std::size_t index = at.index;
  while (index > 0 && is_prefix_hint(instructions[index - 1])) --index;
  shorten_clause(instructions, index, true, *function.isa);
  instructions.insert(instructions.begin() + static_cast<std::ptrdiff_t>(index),
                      std::move(instruction));
  recount_delays(instructions, index, 1);
}

void erase(Function& function, Position at) {
  Instructions& instructions = function.blocks[at.block].instructions;
  shorten_clause(instructions, at.index, false, *function.isa);
  recount_delays(instructions, at.index, -1);
  instructions.erase(instructions.begin() + at.index);
}

Function& BackwardEditor::open(Position at) {
  constexpr std::size_t reach = 96;  // more than an edit looks ahead, for `s_delay_alu`
  if (at.block != block_) bring_back();
  block_ = at.block;
  for (Instructions& code = function_.blocks[block_].instructions; code.size() > at.index + reach;
       code.pop_back()) {
    set_aside_.push_back(std::move(code.back()));
  }
  return function_;
}

void BackwardEditor::bring_back() {
  for (; !set_aside_.empty(); set_aside_.pop_back())
    function_.blocks[block_].instructions.push_back(std::move(set_aside_.back()));
}

bool erase_all(Function& function, std::span<const Position> places) {
  bool has_erased = false;
  while (!places.empty()) {
    const BlockIndex block = places.front().block;
    const auto end = std::ranges::upper_bound(places, block, {}, &Position::block);
    std::span<const Position> here(places.begin(), end);
    places = places.subspan(here.size());
    Instructions& instructions = function.blocks[block].instructions;
    if (!function.is_mir && here.size() == instructions.size()) here = here.subspan(1);
    has_erased = has_erased || !here.empty();
    if (std::ranges::any_of(instructions, is_prefix_hint)) {
      BackwardEditor editor(function);
      for (const Position at : std::views::reverse(here)) erase(editor.open(at), at);
    } else if (!here.empty()) {
      close_gaps(instructions, here);
    }
  }
  return has_erased;
}

void clear_kills(Function& function, std::span<const Register> extended) {
  if (extended.empty()) return;
  std::vector<bool> is_extended(function.virtual_classes.size());
  for (const Register each : extended) is_extended[each.virtual_id] = each.is_virtual();
  function.for_each_position([&](Position at) {
    function[at].clear_kills([&](Register value) -> bool { return is_extended[value.virtual_id]; });
  });
}

}  // namespace wavehone::ir
