wavehone_layer(analysis
  SOURCES cfg.cpp constants.cpp def_use.cpp demanded_bits.cpp dominators.cpp exec_masks.cpp
          gpr_indexing.cpp known_bits.cpp liveness.cpp loops.cpp reaching_defs.cpp
          register_usage.cpp unmodelled_state.cpp virtual_registers.cpp
  USES ir)
