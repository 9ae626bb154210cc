// Symbolic execution of one side's instructions.
#pragma once

#include "prover/flow/product_cfg.h"
#include "prover/semantics/alu.h"
#include "prover/semantics/uninterpreted.h"

namespace wavehone::prover {

class Executor {
 public:
  Executor(Context& context, Side side, Store& store, EffectTrace& trace)
      : state_(context, side, store), alu_(state_), uninterpreted_(state_, trace) {}

  /// Throws `ProofFailure`, as does `take_edge`.
  void run(const Step& step);
  /// Gives the PHIs of a MIR block the values that come from the block `from`.
  void take_edge(ir::BlockIndex from, ir::BlockIndex to);

  /// Whether `step` is an effect in the current state, which the other side must match.
  bool is_effect(const Step& step);
  SymbolicState& state() { return state_; }

 private:
  [[nodiscard]] bool is_ignored(const Semantics& semantics) const;
  void run_instruction();
  std::optional<RegisterScope> scope_as_effect(const Semantics& semantics);
  void dispatch(const Semantics& semantics);
  void run_unless_skipped(const Semantics& semantics);
  void run_flow(const Semantics& semantics);
  Term bit_of_source(Term index);
  void note_mode_bits();
  void run_move(const Semantics& semantics);
  Mask candidates_for_first_lane(Mask exec);
  void run_lane_read(const Semantics& semantics);
  std::optional<Words> assembled(const Semantics& semantics);
  bool insert_part(Words& words, const ir::Operand& source, std::int64_t subregister);
  Write copy_of(const ir::Operand& source, mc::Register destination);

  SymbolicState state_;
  Alu alu_;
  Uninterpreted uninterpreted_;
};

}  // namespace wavehone::prover
