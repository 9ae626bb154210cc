wavehone_unit_test(ir_test
  SOURCES editor_test.cpp memory_test.cpp
  USES analysis formats)
