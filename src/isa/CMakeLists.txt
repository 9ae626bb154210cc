wavehone_layer(isa
  SOURCES algebra.cpp constants.cpp counters.cpp dpp.cpp dual.cpp forms.cpp instruction_set.cpp
          kind.cpp matrix.cpp occupancy.cpp target.cpp traits.cpp wave_state.cpp
  USES mc)
