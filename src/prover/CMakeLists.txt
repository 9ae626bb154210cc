wavehone_layer(prover
  SOURCES algebra.cpp alu.cpp boundaries.cpp cells.cpp dpp.cpp executor.cpp grants.cpp
          hidden_state.cpp identity.cpp inherited_loads.cpp junction.cpp ledger.cpp lockstep.cpp
          loop.cpp machine.cpp masks.cpp meanings.cpp operations.cpp pairing.cpp program.cpp
          prover.cpp races.cpp sources.cpp terms.cpp unmodelled.cpp wording.cpp
  USES ir)
