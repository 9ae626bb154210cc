// Symbolic execution of ALU instructions that compute each lane from that lane of their sources.
#pragma once

#include <optional>
#include <vector>

#include "prover/semantics/sources.h"

namespace wavehone::prover {

/// Each method executes the current instruction of `state`.
class Alu {
 public:
  explicit Alu(SymbolicState& state) : state_(state), terms_(state.terms) {}

  void run_scalar(const Semantics& semantics);
  void run_lane_wise(const Semantics& semantics);
  void run_dual(const Semantics& semantics);
  void run_packed_pair(const Semantics& semantics);

 private:
  struct Results {
    std::optional<Write> value;
    Mask flags = Mask::none;  ///< a carry, or the result of a comparison
  };

  Results evaluate(const Semantics& semantics);
  Term source_value(const Semantics& semantics, std::size_t index, Mask lanes);
  void gather_arguments(const Semantics& semantics, Mask lanes);
  Term call(Name name, const Semantics& semantics, bool is_uniform);
  std::optional<Term> packed_conversions();
  std::optional<Term> low_word(const Semantics& semantics, Mask lanes);
  Words result_words(const Semantics& semantics, mc::Register destination, Mask lanes);
  Term float_result(const Semantics& semantics);
  std::optional<Term> rescaled_source(const Semantics& semantics);
  Term with_other_half(Term result, const Semantics& semantics, mc::Register destination,
                       Mask lanes);
  Words unwritten_words(mc::Register destination);
  void run_exec_update(const Semantics& semantics);
  Term scalar_flag(const Semantics& semantics, const Words& result, unsigned part);

  [[nodiscard]] bool has_half_result(const Semantics& semantics) const;
  [[nodiscard]] std::optional<mc::Register> register_in(std::optional<unsigned> slot) const;

  SymbolicState& state_;
  Terms& terms_;
  std::vector<Source> sources_;
  std::vector<Term> arguments_;  ///< the sources' values, then any other inputs
  bool is_plain_ = false;        ///< there is no other input, and no source has modifiers
};

}  // namespace wavehone::prover
