wavehone_layer(analysis
  SOURCES indexing.cpp loops.cpp scalar_liveness.cpp statistics.cpp virtual_registers.cpp
  USES ir)
