wavehone_layer(hazards
  SOURCES boundaries.cpp breaches.cpp check.cpp clause.cpp counter_operands.cpp counter_rules.cpp
          counter_state.cpp counterparts.cpp counters.cpp doubts.cpp editor.cpp engine.cpp
          errata.cpp errata_rules.cpp expert_scoreboard.cpp expert_waits.cpp flights.cpp
          lds_addresses.cpp lds_constants.cpp lookout.cpp matrix_rules.cpp matrix_waits.cpp
          remedies.cpp repair.cpp rule_index.cpp rules.cpp scalar_waits.cpp sides.cpp spare_nops.cpp
          wait_state_rules.cpp wording.cpp
  USES analysis ir)
