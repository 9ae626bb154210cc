// Turns an exchange through a third register into `v_swap_b32`.
#include <algorithm>

#include "ir/editor.h"
#include "ir/encoding/select.h"
#include "passes/shrink/shrink.h"

namespace wavehone::passes {
namespace {

using ir::Instruction;
using ir::Operand;
using ir::OperandFlag;
using mc::Register;

/// Moves that lie further apart are not looked for.
constexpr std::size_t window = 16;

struct Move {
  Register to;
  Register from;
};

std::optional<Move> as_move(const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (!opcode.has(isa::Trait::is_move) || opcode.slots.size() != 2 || instruction.is_pinned)
    return {};
  const Operand& to = instruction.operands[0];
  const Operand& from = instruction.operands[1];
  if (!to.is_register() || !from.is_register() || from.flags.has(OperandFlag::undef)) return {};
  const bool is_plain = to.reg().bank == mc::Bank::vgpr && from.reg().bank == mc::Bank::vgpr &&
                        to.reg().halves == from.reg().halves && to.reg().halves % 2 == 0 &&
                        !to.reg().overlaps(from.reg()) && !instruction.reads(mc::named::m0);
  return is_plain ? std::optional(Move{to.reg(), from.reg()}) : std::nullopt;
}

bool touches(const Instruction& instruction, Register value) {
  return instruction.reads(value) || instruction.writes(value);
}

/// The early write of y must not pass a wait, which may be for an export that still reads y.
bool blocks_swap(const Instruction& instruction) {
  return instruction.writes(mc::named::exec) || ir::clobbers_all_registers(instruction) ||
         is(instruction, {isa::Kind::counter_wait, isa::Kind::alu_wait});
}

struct Exchange {
  std::uint32_t second = 0;
  std::uint32_t third = 0;
  Register x;
  Register y;
};

// t = x                t = x
// x = y        =>      v_swap_b32 x, y
// y = t
std::optional<Exchange> find_exchange(const ir::Editor& code, ir::Position first, Move save) {
  std::optional<Exchange> found;
  std::size_t seen = 0;
  for (std::uint32_t at = first.index + 1; at < code.end_of(first.block).index && seen < window;
       ++at) {
    const Instruction& each = code[{first.block, at}];
    if (each.opcode->is_meta && std::ranges::none_of(each.operands, &Operand::is_definition))
      continue;
    ++seen;
    const std::optional<Move> move = as_move(each);
    if (!found && move && move->to == save.from && !move->from.overlaps(save.to)) {
      if (std::ranges::any_of(each.implicit_operands(), [](const Operand& extra) {
            return extra.is_register() && extra.reg().is_vector();
          })) {
        return {};
      }
      found = {at, 0, save.from, move->from};
      continue;
    }
    if (found && move && move->to == found->y && move->from == save.to) {
      found->third = at;
      return found;
    }
    if (blocks_swap(each) || each.writes(save.to) || touches(each, save.from)) return {};
    if (found && touches(each, found->y)) return {};
  }
  return {};
}

/// One swap for each dword, or none if the target cannot do it.
std::vector<Instruction> swaps_for(const Exchange& exchange, const ir::Function& function) {
  std::vector<Instruction> swaps;
  for (unsigned index = 0; index < exchange.x.dwords(); ++index) {
    swaps.push_back(
        ir::make_swap(*function.isa, exchange.x.element(index), exchange.y.element(index)));
    if (!ir::is_legal(swaps.back(), function)) return {};
  }
  return swaps;
}

/// In MIR a move may implicitly define the tuple around its destination `y`. An `IMPLICIT_DEF`
/// keeps the definitions of the tuple's other registers.
std::optional<Instruction> remaining_defs_of(const Instruction& move, Register y,
                                             const ir::Function& function) {
  ir::Operands uses;
  ir::Operands definitions;
  for (const Operand& extra : move.extra_operands()) {
    if (!extra.is_definition()) uses.push_back(extra);
    for (unsigned index = 0; extra.is_definition() && index < extra.reg().dwords(); ++index) {
      const Register part = extra.reg().element(index);
      if (!part.overlaps(y))
        definitions.push_back(
            {Operand::of(part), {OperandFlag::definition, OperandFlag::implicit}});
    }
  }
  if (definitions.empty()) return {};
  Instruction rest = ir::make_generic(*function.isa, isa::Generic::implicit_def,
                                      {Operand::of(definitions[0].reg())});
  for (std::size_t index = 1; index < definitions.size(); ++index)
    rest.operands.push_back(definitions[index]);
  for (const Operand& use : uses) rest.operands.push_back(use);
  return rest;
}

/// x is now read later than it was, and t no longer by the third move.
void replace_moves(ir::Editor& editor, ir::Position first, const Exchange& exchange,
                   std::vector<Instruction> swaps) {
  const ir::Position second{first.block, exchange.second};
  const ir::Position third{first.block, exchange.third};
  editor.clear_kills(first, exchange.x);
  editor.clear_kills(first, exchange.y);
  if (std::optional<Instruction> rest =
          remaining_defs_of(editor[third], exchange.y, editor.function())) {
    editor.overwrite(third, std::move(*rest));
  } else {
    editor.erase(third);
  }
  editor.replace(second, std::move(swaps.back()));
  swaps.pop_back();
  for (Instruction& each : swaps) editor.insert(second, std::move(each));
  editor.flush();
}

}  // namespace

std::vector<Register> form_swaps(ir::Function& function) {
  if (!analysis::DefUse::can_describe(function)) return {};
  std::vector<Register> temporaries;
  ir::Editor editor(function);
  for (ir::Position at; at.block < function.blocks.size(); ++at.block) {
    for (at.index = 0; at < editor.end_of(at.block); ++at.index) {
      const std::optional<Move> save = as_move(editor[at]);
      // One v_mov_b64 is as small as a swap.
      if (!save || (save->to.dwords() > 1 && !function.is_mir())) continue;
      const std::optional<Exchange> exchange = find_exchange(editor, at, *save);
      if (!exchange) continue;
      std::vector<Instruction> swaps = swaps_for(*exchange, function);
      if (swaps.empty()) continue;
      replace_moves(editor, at, *exchange, std::move(swaps));
      temporaries.push_back(save->to);
    }
  }
  editor.commit();
  return temporaries;
}

}  // namespace wavehone::passes
