// Runs the ALU instructions whose results depend, lane by lane, on their sources alone.
#pragma once

#include <optional>
#include <vector>

#include "prover/semantics/sources.h"

namespace wavehone::prover {

/// Each method runs the machine's current instruction.
class Alu {
 public:
  explicit Alu(Machine& machine) : machine_(machine), terms_(machine.terms) {}

  void run_scalar(const Meaning& meaning);
  void run_lane_wise(const Meaning& meaning);
  void run_dual(const Meaning& meaning);

 private:
  struct Results {
    std::optional<Write> value;
    Mask flags = Mask::none;  ///< a carry, or the result of a comparison
  };

  Results evaluate(const Meaning& meaning);
  void gather_arguments(const Meaning& meaning, Mask lanes);
  Term call(Name name, const Meaning& meaning, bool is_uniform);
  Words result_words(const Meaning& meaning, mc::Register destination, Mask lanes);
  Term float_result(const Meaning& meaning);
  std::optional<Term> rescaled_source(const Meaning& meaning);
  Term with_other_half(Term result, const Meaning& meaning, mc::Register destination, Mask lanes);
  Words unwritten_words(mc::Register destination);
  void run_exec_update(const Meaning& meaning);

  [[nodiscard]] bool has_half_result(const Meaning& meaning) const;
  [[nodiscard]] std::optional<mc::Register> register_in(std::optional<unsigned> slot) const;

  Machine& machine_;
  Terms& terms_;
  std::vector<Source> sources_;
  std::vector<Term> arguments_;  ///< the sources' values, then whatever else the result depends on
  bool is_plain_ = false;        ///< there is nothing else, and no source has modifiers
};

}  // namespace wavehone::prover
