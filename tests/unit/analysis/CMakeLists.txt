wavehone_unit_test(analysis_test
  SOURCES cfg_test.cpp dataflow_test.cpp
  USES analysis)
