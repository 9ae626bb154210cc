wavehone_unit_test(vector_test
  SOURCES coverage_test.cpp division_test.cpp fast_path_test.cpp floats_test.cpp
  USES emulator)
