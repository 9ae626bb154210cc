wavehone_unit_test(mc_test
  SOURCES assembler_test.cpp codec_test.cpp llvm_drift_test.cpp
  USES ir table_reference)
wavehone_unit_test(crash_recovery_test SOURCES crash_recovery_test.cpp USES mc)
