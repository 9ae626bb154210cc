#include "checks/fixups.h"

#include <algorithm>

#include "hazards/rules/errata.h"
#include "hazards/rules/matchers.h"
#include "ir/editor.h"
#include "waits/missing_waits.h"

namespace wavehone::checks {
namespace {

using ir::Instruction;
using ir::Position;

/// The instruction before the one at `at` and its `s_delay_alu`, if that may change.
Instruction* neighbour_of(ir::Function& function, Position at) {
  while (at.index > 0) {
    --at.index;
    if (!function[at].opcode->has(isa::Trait::delays))
      return function[at].is_pinned ? nullptr : &function[at];
  }
  return nullptr;
}

std::optional<Instruction> merged(const Instruction& old, const Instruction& added,
                                  const ir::Function& function) {
  if (is(old, Kind::alu_wait) && is(added, Kind::alu_wait)) {
    return Instruction::make(*old.opcode,
                             {ir::Operand::field(isa::joint_alu_wait(old.operands[0].number(),
                                                                     added.operands[0].number()))});
  }
  return is(old, Kind::counter_wait) && is(added, Kind::counter_wait)
             ? waits::merge_counter_waits(old, added, *function.isa)
             : std::nullopt;
}

bool reads_scalars(const Instruction& instruction) {
  return std::ranges::any_of(instruction.operands, [&](const ir::Operand& each) {
    return each.is_use() && hazards::is_tracked_scalar(instruction, each);
  });
}

/// A wait for an SGPR write may come anywhere before the next read of an SGPR. So those that we
/// put after earlier writes move here, and become one with `wait`.
Position gather_scalar_waits(ir::Function& function, Position write, Instruction& wait) {
  for (Position at = write; at.index > 0 && !reads_scalars(function[at]);) {
    --at.index;
    const Instruction& each = function[at];
    if (each.is_pinned) break;
    if (each.origin_size != 0 || !is(each, Kind::alu_wait) ||
        !isa::waits_for_all(~each.operands[0].number(), isa::AluCounter::vector_results))
      continue;
    wait = *merged(each, wait, function);
    ir::erase(function, at);
    --write.index;
  }
  return write;
}

}  // namespace

Position add_wait_states(ir::Function& function, Position consumer, unsigned count) {
  Instruction* before = neighbour_of(function, consumer);
  if (before != nullptr && before->opcode->has(isa::Trait::is_nop) &&
      before->operands[0].is_field() && before->wait_states() < max_nop) {
    const unsigned added = std::min(count, max_nop - before->wait_states());
    before->replace_with(ir::make_nop(*function.isa, before->wait_states() + added));
    count -= added;
  }
  for (; count > 0; count -= std::min(count, max_nop)) {
    ir::insert(function, consumer, ir::make_nop(*function.isa, std::min(count, max_nop)));
    ++consumer.index;
  }
  return consumer;
}

Position apply_remedy(ir::Function& function, Position consumer, const Finding& finding) {
  if (finding.rule->remedy == Remedy::nop)
    return add_wait_states(function, consumer, finding.shortfall());
  if (finding.replacement && !function[consumer].is_pinned)
    function[consumer] = *finding.replacement;
  for (Instruction added : finding.inserted) {
    if (finding.inserts_after) {
      consumer = gather_scalar_waits(function, consumer, added);
      Position next{consumer.block, consumer.index + 1};
      // In finished code a new instruction needs an old one to stand before.
      const ir::Block& block = function.blocks[next.block];
      if (!function.is_mir && next.index == block.instructions.size() && !block.successors.empty())
        next = {next.block + 1, 0};
      ir::insert(function, next, std::move(added));
      continue;
    }
    Instruction* before = neighbour_of(function, consumer);
    // In MIR a wait stays apart from others, as LLVM leaves it.
    std::optional<Instruction> both =
        before != nullptr && !function.is_mir ? merged(*before, added, function) : std::nullopt;
    if (both) {
      before->replace_with(std::move(*both));
    } else {
      ir::insert(function, consumer, std::move(added));
      ++consumer.index;
    }
  }
  return consumer;
}

}  // namespace wavehone::checks
