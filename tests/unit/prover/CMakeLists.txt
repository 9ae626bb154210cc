wavehone_unit_test(prover_test
  SOURCES audit_test.cpp bdd_test.cpp
  USES driver prover GTest::gmock)
