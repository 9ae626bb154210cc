wavehone_layer(explain
  SOURCES encodings.cpp instruction.cpp rules.cpp
  USES checks)
