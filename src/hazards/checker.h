// Checks one instruction at a time against the rules that search backwards from a consumer.
#pragma once

#include <cstdint>

#include "hazards/code_view.h"
#include "hazards/prefilter.h"
#include "hazards/rule.h"
#include "ir/builder.h"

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

}  // namespace wavehone::hazards
