wavehone_layer(checks
  SOURCES call_boundaries.cpp check.cpp comparison.cpp diagnose.cpp fixups.cpp messages.cpp registry.cpp
          repair.cpp trim_nops.cpp violations.cpp
  USES formats hazards waits)
