wavehone_layer(hazards
  SOURCES checker.cpp clause.cpp prefilter.cpp recognizer.cpp rule_index.cpp rules/cdna5.cpp
          rules/coexecution.cpp rules/downgrades.cpp rules/errata.cpp rules/errata_rows.cpp
          rules/matchers.cpp rules/matrix.cpp rules/matrix_windows.cpp rules/wait_states.cpp
  USES analysis ir)
