wavehone_unit_test(hazards_test
  SOURCES comparison_test.cpp recognizer_test.cpp
  USES checks formats)
