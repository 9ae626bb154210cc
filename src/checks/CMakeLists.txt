wavehone_layer(checks
  SOURCES call_boundaries.cpp check.cpp fixups.cpp instruction_matching.cpp messages.cpp
          registry.cpp repair.cpp trim_nops.cpp violations.cpp
  USES hazards waits)
