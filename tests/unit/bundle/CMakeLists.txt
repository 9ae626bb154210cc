wavehone_unit_test(bundle_test
  SOURCES container_test.cpp
  USES formats_bundle llvm GTest::gmock)
