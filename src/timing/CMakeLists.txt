wavehone_layer(timing
  SOURCES fetch_alignment.cpp loop_cycles.cpp
  USES analysis)
