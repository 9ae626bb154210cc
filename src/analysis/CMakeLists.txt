wavehone_layer(analysis
  SOURCES constants.cpp def_use.cpp exec_masks.cpp gpr_indexing.cpp loops.cpp reaching_defs.cpp
          register_usage.cpp unmodelled_state.cpp vector_liveness.cpp virtual_registers.cpp
  USES ir)
