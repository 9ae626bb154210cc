// Holds single instructions against the rules that look back from them.
#pragma once

#include <cstdint>

#include "hazards/code.h"
#include "hazards/lookout.h"
#include "hazards/rule.h"
#include "isa/alu_wait.h"

namespace wavehone::hazards {

class Engine {
 public:
  /// `code` may gain waits and moves while the engine lives, but no other kind of instruction.
  explicit Engine(const Code& code, const RuleFilter& is_wanted = {}, Tolerance tolerated = {});

  /// Adds to `findings` each rule that the instruction at `consumer` breaks. Fastest in program
  /// order.
  void check(ir::Position consumer, Findings& findings);

  /// The most wait states that any rule of the target asks for.
  [[nodiscard]] unsigned longest_window() const { return index_.longest_window(); }

 private:
  const Code& code_;
  const RuleIndex& index_;
  Lookout lookout_;
  Tolerance tolerated_;
};

/// An `s_waitcnt_depctr` that waits until the counters with these bits are 0.
ir::Instruction make_alu_wait(const isa::InstructionSet& set, std::int64_t counter_bits);
/// One that waits until `counter` is at most `limit`.
ir::Instruction make_alu_wait(const isa::InstructionSet& set, isa::AluCounter counter,
                              unsigned limit);

}  // namespace wavehone::hazards
