wavehone_layer(analysis
  SOURCES estimate.cpp exec_masks.cpp facts.cpp facts_cache.cpp fetch.cpp indexing.cpp loops.cpp
          scalar_liveness.cpp statistics.cpp unmodelled_state.cpp values.cpp vector_liveness.cpp
          virtual_registers.cpp
  USES ir)
