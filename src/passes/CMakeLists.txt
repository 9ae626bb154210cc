wavehone_layer(passes
  SOURCES fetch_alignment.cpp pass.cpp shrink.cpp swap.cpp
  USES analysis hazards)
