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

/// The instruction before `at`, skipping `s_delay_alu`. Nothing if that instruction is pinned.
std::optional<Position> editable_predecessor(const ir::Editor& editor, Position at) {
  while (at.index > 0) {
    --at.index;
    if (!editor[at].opcode->has(isa::Trait::delays))
      return editor[at].is_pinned ? std::nullopt : std::optional(at);
  }
  return {};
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

/// A wait for an SGPR write may come anywhere before the next read of an SGPR. So the waits that
/// were inserted after earlier writes are erased, and merged into `wait`.
Position sink_scalar_waits(ir::Editor& editor, Position write, Instruction& wait) {
  for (Position at = write; at.index > 0 && !reads_scalars(editor[at]);) {
    --at.index;
    const Instruction& each = editor[at];
    if (each.is_pinned) break;
    if (!each.is_synthetic() || !is(each, Kind::alu_wait) ||
        !isa::waits_for_all(~each.operands[0].number(), isa::AluCounter::vector_results))
      continue;
    wait = *merged(each, wait, editor.function());
    editor.erase(at);
    editor.flush();
    --write.index;
  }
  return write;
}

}  // namespace

Position add_wait_states(ir::Editor& editor, Position consumer, unsigned count) {
  const isa::InstructionSet& set = *editor.function().isa;
  if (const std::optional<Position> at = editable_predecessor(editor, consumer)) {
    const Instruction& before = editor[*at];
    if (before.opcode->has(isa::Trait::is_nop) && before.operands[0].is_field() &&
        before.wait_states() < max_nop) {
      const unsigned added = std::min(count, max_nop - before.wait_states());
      editor.replace(*at, ir::make_nop(set, before.wait_states() + added));
      count -= added;
    }
  }
  for (; count > 0; count -= std::min(count, max_nop), ++consumer.index) {
    editor.insert(consumer, ir::make_nop(set, std::min(count, max_nop)));
    editor.flush();
  }
  return consumer;
}

Position apply_remedy(ir::Editor& editor, Position consumer, const Finding& finding) {
  const ir::Function& function = editor.function();
  if (finding.rule->remedy == Remedy::nop)
    return add_wait_states(editor, consumer, finding.shortfall());
  if (finding.replacement && !editor[consumer].is_pinned)
    editor.overwrite(consumer, *finding.replacement);
  for (Instruction added : finding.inserted) {
    // In MIR a wait stays apart from others, as LLVM leaves it.
    const auto before = function.is_mir() ? std::nullopt : editable_predecessor(editor, consumer);
    if (finding.inserts_after) {
      if (!hazards::drains(added, isa::AluCounter::memory_sources))
        consumer = sink_scalar_waits(editor, consumer, added);
      Position next{consumer.block, consumer.index + 1};
      // The padding that aligns the next block may lie between the two.
      if (!function.is_mir() && next == editor.end_of(next.block) &&
          !function.blocks[next.block].successors.empty())
        next = {next.block + 1, 0};
      editor.insert(next, std::move(added));
    } else if (auto both = before ? merged(editor[*before], added, function) : std::nullopt) {
      editor.replace(*before, std::move(*both));
    } else {
      editor.insert(consumer, std::move(added));
      ++consumer.index;
    }
    editor.flush();
  }
  return consumer;
}

}  // namespace wavehone::checks
