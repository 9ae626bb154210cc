wavehone_unit_test(prover_test
  SOURCES audit_test.cpp masks_test.cpp
  USES driver prover GTest::gmock)
