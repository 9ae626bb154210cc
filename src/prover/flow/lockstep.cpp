#include "prover/flow/lockstep.h"

#include <algorithm>

#include "prover/semantics/hidden_state.h"
#include "prover/structural_equality.h"

namespace wavehone::prover {
namespace {

/// Whether the instruction has a relocation, bits that the decoder drops, or an input that no cell
/// holds.
bool has_hidden_operand(const ir::Function& function, const ir::Instruction& instruction) {
  return function.symbolic.targets.contains(instruction.source.offset) ||
         function.symbolic.unseen.contains(instruction.source.offset) ||
         shows_vgpr_msbs(instruction, function.target());
}

bool are_identical(Functions functions, const Step& original, const Step& changed) {
  if (original.leaves || changed.leaves) return false;
  const ir::Instruction& first = (*functions.original)[*original.at];
  const ir::Instruction& second = (*functions.changed)[*changed.at];
  return same_instruction(first, second) && !has_hidden_operand(*functions.original, first) &&
         !has_hidden_operand(*functions.changed, second);
}

/// Whether the changed side seems to lack the original's next few instructions.
bool has_match_ahead(Functions functions, PerSide<std::span<const Step>> steps) {
  constexpr std::size_t lookahead = 4;
  return std::ranges::any_of(
      steps.original.first(std::min(lookahead, steps.original.size())).subspan(1),
      [&](const Step& step) { return are_identical(functions, step, steps.changed.front()); });
}

}  // namespace

std::vector<EffectPair> run_in_lockstep(Functions functions, PerSide<Executor>& executors,
                                        EffectTrace& trace, PerSide<std::span<const Step>> steps) {
  const auto run_next = [&](Side side) {
    executors[side].run(steps[side].front());
    steps[side] = steps[side].subspan(1);
  };
  const auto finish = [&](Side side) {
    while (!steps[side].empty()) run_next(side);
  };
  const auto finish_original = [&] { finish(Side::original); };
  trace.open(finish_original);
  // In MIR the original must run first, as it shows which lanes of a virtual register are defined.
  while (!functions.original->is_mir() && !steps.original.empty() && !steps.changed.empty()) {
    if (trace.has_unmatched()) {
      run_next(Side::changed);
    } else if (are_identical(functions, steps.original.front(), steps.changed.front())) {
      executors.original.state().watch();
      run_next(Side::original);
      if (executors.original.state().share_results()) {
        trace.share(steps.changed.front());
        steps.changed = steps.changed.subspan(1);
      } else {
        run_next(Side::changed);
      }
    } else {
      const bool changed_waits =
          has_match_ahead(functions, steps) || executors.changed.is_effect(steps.changed.front());
      run_next(Side::original);
      if (!changed_waits) run_next(Side::changed);
    }
  }
  for (const Side side : sides) finish(side);
  return trace.close();
}

}  // namespace wavehone::prover
