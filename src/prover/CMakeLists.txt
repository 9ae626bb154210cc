wavehone_layer(prover
  SOURCES prover.cpp structural_equality.cpp
          flow/effect_trace.cpp flow/entry_conditions.cpp flow/join.cpp flow/lockstep.cpp
          flow/loop_invariants.cpp flow/product_cfg.cpp flow/reshaped_accesses.cpp
          flow/trace_mismatches.cpp
          memory/barrier_epochs.cpp memory/completion.cpp memory/counters.cpp memory/footprint.cpp
          memory/issue_order.cpp memory/polling.cpp memory/source_waits.cpp
          memory/synchronisation.cpp memory/timeline.cpp
          obligations/calling_convention.cpp obligations/inherited_loads.cpp
          obligations/pending_loads.cpp obligations/register_bounds.cpp
          semantics/alu.cpp semantics/dpp.cpp semantics/effect_kinds.cpp semantics/executor.cpp
          semantics/fields.cpp semantics/hidden_state.cpp semantics/opcodes.cpp
          semantics/operations.cpp semantics/sources.cpp semantics/uninterpreted.cpp
          state/state_layout.cpp state/symbolic_state.cpp
          terms/bdd.cpp terms/bit_fields.cpp terms/known_bits.cpp terms/linear.cpp terms/printer.cpp
          terms/simplify.cpp terms/terms.cpp
  USES ir)
