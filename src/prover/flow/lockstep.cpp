#include "prover/flow/lockstep.h"

#include <algorithm>

#include "prover/structural_equality.h"

namespace wavehone::prover {
namespace {

/// Whether its file says more of it than its operands do.
bool has_note(const ir::Function& function, const ir::Instruction& instruction) {
  return function.symbolic.targets.contains(instruction.source.offset) ||
         function.symbolic.unseen.contains(instruction.source.offset);
}

}  // namespace

void Lockstep::run(Both<std::span<const Step>> steps) {
  left_ = steps;
  // In MIR the original must run first, as it shows which lanes of a virtual register are defined.
  const bool may_share = !context_.functions.original->is_mir();
  while (may_share && !left_.original.empty() && !left_.changed.empty()) {
    if (trace_.is_waiting()) {
      run_next(Side::changed);
    } else if (are_twins(left_.original.front(), left_.changed.front())) {
      run_twins();
    } else if (has_twin_ahead() || executors_.changed.is_effect(left_.changed.front())) {
      run_next(Side::original);
    } else {
      run_next(Side::original);
      run_next(Side::changed);
    }
  }
  for (const Side side : sides) {
    while (!left_[side].empty()) run_next(side);
  }
  trace_.close();
}

bool Lockstep::are_twins(const Step& original, const Step& changed) const {
  if (original.leaves || changed.leaves) return false;
  const auto& [first_function, second_function] = context_.functions;
  const ir::Instruction& first = (*first_function)[*original.at];
  const ir::Instruction& second = (*second_function)[*changed.at];
  return same_instruction(first, second) && !has_note(*first_function, first) &&
         !has_note(*second_function, second);
}

/// Whether the changed side seems to lack the original's next few instructions.
bool Lockstep::has_twin_ahead() const {
  constexpr std::size_t reach = 4;
  return std::ranges::any_of(
      left_.original.first(std::min(reach, left_.original.size())).subspan(1),
      [&](const Step& step) { return are_twins(step, left_.changed.front()); });
}

void Lockstep::run_twins() {
  Machine& original = executors_.original.machine();
  original.watch();
  run_next(Side::original);
  if (original.share_results()) {
    trace_.share_effect();
    left_.changed = left_.changed.subspan(1);
  } else {
    run_next(Side::changed);
  }
}

void Lockstep::run_next(Side side) {
  executors_[side].run(left_[side].front());
  left_[side] = left_[side].subspan(1);
}

}  // namespace wavehone::prover
