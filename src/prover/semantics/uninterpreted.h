// Symbolic execution of effects and uninterpreted operations, of which only the operands are known.
#pragma once

#include <vector>

#include "prover/flow/effect_trace.h"

namespace wavehone::prover {

/// The physical registers that an effect may access without naming them.
enum class RegisterScope : std::uint8_t { none, scalars, vectors, all };

/// Each method but `leave` executes the current instruction of `state`.
class Uninterpreted {
 public:
  Uninterpreted(SymbolicState& state, EffectTrace& trace)
      : state_(state), terms_(state.terms), trace_(trace) {}

  /// The results are an uninterpreted function of all operands, EXEC and MODE.
  void run_pure(const Semantics& semantics);
  /// The other side must have the same effect here. It may also access the registers in `scope`.
  void run_effect(const Semantics& semantics, RegisterScope scope);
  /// Control goes to unknown code, which may read any register.
  void leave();

 private:
  void add_register(const ir::Operand& operand, Mask lanes);
  void add_constant(unsigned slot, Name user);
  void add_operands(const Semantics& semantics, Name name, bool is_effect);
  [[nodiscard]] bool is_undefined_outside_entry(Term value);
  [[nodiscard]] Mask lanes_accessed(LaneScope lane_scope);
  void add_implicit_inputs();
  void add_scope(RegisterScope scope);
  void write_results(const Semantics& semantics, const Outcome& outcome, bool is_effect);
  void write_result(const ir::Operand& operand, const Outcome& outcome, LaneScope lane_scope,
                    bool keeps_bits);
  [[nodiscard]] bool is_in(RegisterScope scope, mc::Register reg) const;

  SymbolicState& state_;
  Terms& terms_;
  EffectTrace& trace_;
  std::vector<Input> inputs_;
  std::vector<Term> arguments_;
  Mask exec_ = Mask::none;      ///< before the instruction
  Mask accessed_ = Mask::none;  ///< the lanes of its vector operands that can matter
  unsigned hints_ = 0;          ///< see `Effect::hints`
  unsigned next_part_ = 0;
};

}  // namespace wavehone::prover
