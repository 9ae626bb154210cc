wavehone_layer(isa
  SOURCES constants.cpp counters.cpp forms.cpp instruction_set.cpp kind.cpp matrix.cpp target.cpp traits.cpp
  USES mc)
