// Checks one instruction at a time against the rules that search backwards from a consumer.
#pragma once

#include <cstdint>

#include "hazards/code_view.h"
#include "hazards/prefilter.h"
#include "hazards/rule.h"
#include "isa/depctr.h"

namespace wavehone::hazards {

class Checker {
 public:
  /// `code` may gain waits, moves and instructions of the `expected` kinds while the checker lives.
  explicit Checker(const CodeView& code, const RuleFilter& is_wanted = {}, Tolerance tolerated = {},
                   isa::Kinds expected = {});

  /// Adds to `findings` each rule that the instruction at `consumer` breaks. Fastest in program
  /// order.
  void check(ir::Position consumer, Findings& findings);

  /// The most wait states that any rule of the target asks for.
  [[nodiscard]] unsigned max_window() const { return index_.max_window(); }

 private:
  const CodeView& code_;
  const RuleIndex& index_;
  Prefilter prefilter_;
  Tolerance tolerated_;
};

/// An `s_waitcnt_depctr` that waits until the counters with these bits are 0.
ir::Instruction make_alu_wait(const isa::InstructionSet& set, std::int64_t counter_bits);
/// One that waits until `counter` is at most `limit`.
ir::Instruction make_alu_wait(const isa::InstructionSet& set, isa::AluCounter counter,
                              unsigned limit);

}  // namespace wavehone::hazards
