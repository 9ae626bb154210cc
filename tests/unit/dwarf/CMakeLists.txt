wavehone_unit_test(dwarf_test
  SOURCES debug_info_test.cpp expressions_test.cpp source_lines_test.cpp toolchain.cpp
  USES formats_dwarf GTest::gmock)
