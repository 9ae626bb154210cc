wavehone_layer(waits
  SOURCES dependences.cpp lds_dma.cpp missing_waits.cpp pending_registers.cpp replay.cpp rules.cpp
          scoreboard.cpp synchronisation.cpp depctr/expert_scoreboard.cpp depctr/expert_waits.cpp
          depctr/sgpr_waits.cpp
  USES hazards)
