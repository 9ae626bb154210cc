wavehone_layer(isa
  SOURCES alu_ops.cpp conditions.cpp constants.cpp counters.cpp dpp.cpp dpp_forms.cpp exec_modes.cpp
          folding.cpp forms.cpp instruction_set.cpp integer_ops.cpp kind.cpp matrix.cpp memory.cpp
          motion.cpp occupancy.cpp sched_model.cpp target.cpp traits.cpp vopd.cpp wave_state.cpp
  USES mc)
