// Runs one side's instructions on terms.
#pragma once

#include "prover/flow/product_cfg.h"
#include "prover/semantics/alu.h"
#include "prover/semantics/uninterpreted.h"

namespace wavehone::prover {

class Executor {
 public:
  Executor(Context& context, Side side, State& state, EffectTrace& trace)
      : machine_(context, side, state), alu_(machine_), unmodelled_(machine_, trace) {}

  /// Throws `ProofFailure`, as does `take_edge`.
  void run(const Step& step);
  /// Gives the PHIs of a MIR block the values that come from the block `from`.
  void take_edge(ir::BlockIndex from, ir::BlockIndex to);

  /// Whether `step`, if it ran now, would have to be matched on the other side.
  bool is_effect(const Step& step);
  Machine& machine() { return machine_; }

 private:
  void run_instruction();
  std::optional<Scope> scope_as_effect(const Meaning& meaning);
  void dispatch(const Meaning& meaning);
  void run_unless_skipped(const Meaning& meaning);
  void run_flow(const Meaning& meaning);
  Term bit_of_source(Term index);
  void note_mode_bits();
  void run_move(const Meaning& meaning);
  Mask candidates_for_first_lane(Mask exec);
  void run_lane_read(const Meaning& meaning);
  std::optional<Words> assembled(const Meaning& meaning);
  bool place(Words& words, const ir::Operand& source, std::int64_t subregister);
  Write copy_of(const ir::Operand& source, mc::Register destination);

  Machine machine_;
  Alu alu_;
  Unmodelled unmodelled_;
};

}  // namespace wavehone::prover
