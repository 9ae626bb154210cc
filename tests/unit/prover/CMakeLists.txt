wavehone_unit_test(prover_test
  SOURCES audit_test.cpp bdd_test.cpp
  USES driver prover GTest::gmock)

find_path(Z3_INCLUDE_DIR z3++.h REQUIRED)
find_library(Z3_LIBRARY z3 REQUIRED)
wavehone_unit_test(algebra_test
  SOURCES algebra_test.cpp term_formulas.cpp
  USES prover ${Z3_LIBRARY})
target_include_directories(algebra_test SYSTEM PRIVATE ${Z3_INCLUDE_DIR})
