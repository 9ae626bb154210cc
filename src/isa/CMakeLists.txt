wavehone_layer(isa
  SOURCES constants.cpp forms.cpp instruction_set.cpp matrix.cpp target.cpp traits.cpp
  USES mc)
