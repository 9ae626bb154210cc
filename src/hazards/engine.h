// Holds single instructions against the rules that look back from them.
#pragma once

#include <vector>

#include "hazards/rule.h"

namespace wavehone::hazards {

class Engine {
 public:
  /// `function` may gain waits and moves while the engine lives, but no other kind of instruction.
  explicit Engine(const ir::Function& function);

  /// Adds to `findings` each rule that the instruction at `consumer` breaks.
  void check(ir::Position consumer, Findings& findings) const;

  /// The most wait states that any rule of the target asks for.
  [[nodiscard]] unsigned longest_window() const { return longest_window_; }

 private:
  const ir::Function& function_;
  std::vector<const Rule*> rules_;
  unsigned longest_window_ = 0;
};

/// An `s_waitcnt_depctr` that waits until the counters with these bits are 0.
ir::Instruction make_alu_wait(const isa::InstructionSet& set, std::int64_t counter_bits);

}  // namespace wavehone::hazards
