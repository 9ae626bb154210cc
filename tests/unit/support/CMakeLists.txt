wavehone_unit_test(index_table_test SOURCES index_table_test.cpp USES support)
wavehone_unit_test(parallel_test SOURCES parallel_test.cpp USES support GTest::gmock)
