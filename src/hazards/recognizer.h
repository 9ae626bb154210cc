// An incremental hazard recognizer, for code that is put together one instruction at a time.
#pragma once

#include "hazards/checker.h"

namespace wavehone::hazards {

/// The wait states that must pass between the two instructions, by the rules in which they share
/// an operand.
unsigned wait_states_between(const ir::Instruction& producer, const ir::Instruction& consumer,
                             const RuleIndex& index, const isa::Target& target);

/// For how many wait states after `producer` a VALU instruction may not overwrite the vector
/// register in its operand `slot`.
unsigned overwrite_window(const ir::Instruction& producer, unsigned slot,
                          const isa::InstructionSet& set);

/// Follows one straight line of code, and answers from the same rule rows as `check`. It knows the
/// rules that wait states satisfy; any other remedy is left to the repair.
class HazardRecognizer {
 public:
  /// For instructions of `function`, and moves.
  explicit HazardRecognizer(const ir::Function& function);

  /// How many wait states must pass before `instruction` may issue.
  [[nodiscard]] unsigned wait_states_before(const ir::Instruction& instruction);
  void issue(const ir::Instruction& instruction);
  /// Forgets all that has issued.
  void reset();

  /// The most wait states that any rule of the target asks for.
  [[nodiscard]] unsigned max_window() const { return checker_.max_window(); }

 private:
  /// Revisions tell `code_` that its memos are stale.
  std::vector<ir::Instruction>& issued() {
    ++history_.revision;
    return history_.blocks[0].instructions;
  }

  ir::Function history_;
  CodeView code_{history_};
  Checker checker_;
};

}  // namespace wavehone::hazards
