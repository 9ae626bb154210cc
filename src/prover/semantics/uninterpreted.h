// Runs the instructions of which the prover knows only the operands.
#pragma once

#include <vector>

#include "prover/flow/effect_trace.h"

namespace wavehone::prover {

/// Some of the physical registers.
enum class Scope : std::uint8_t { none, scalars, vectors, all };

/// Each method but `leave` runs the machine's current instruction.
class Unmodelled {
 public:
  Unmodelled(Machine& machine, EffectTrace& trace)
      : machine_(machine), terms_(machine.terms), trace_(trace) {}

  /// The results are some function of all operands, EXEC and MODE.
  void run_verbatim(const Meaning& meaning);
  /// The other side must do the same here. It may also read and write the registers in `scope`.
  void run_effect(const Meaning& meaning, Scope scope);
  /// Control goes to code that we do not see, which may read any register.
  void leave(std::optional<ir::Position> at);

 private:
  void add_register(const ir::Operand& operand, Mask lanes);
  void add_constant(unsigned slot, Name user);
  void add_operands(const Meaning& meaning, Name name, bool is_effect);
  [[nodiscard]] bool is_undefined_outside_entry(Term value);
  [[nodiscard]] Mask lanes_reached(Reach reach);
  void add_unnamed_inputs();
  void add_scope(Scope scope);
  void write_results(const Meaning& meaning, Term event, bool is_effect);
  void write_result(const ir::Operand& operand, Term event, Reach reach, bool keeps_bits);
  [[nodiscard]] bool is_in(Scope scope, mc::Register reg) const;

  Machine& machine_;
  Terms& terms_;
  EffectTrace& trace_;
  std::vector<Input> inputs_;
  std::vector<Term> arguments_;
  Mask exec_ = Mask::none;     ///< before the instruction
  Mask reached_ = Mask::none;  ///< the lanes of its vector operands that can matter
  unsigned next_part_ = 0;
};

}  // namespace wavehone::prover
