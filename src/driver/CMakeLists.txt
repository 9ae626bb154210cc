wavehone_layer(driver
  SOURCES baseline.cpp check.cpp compare_runs.cpp error_report.cpp explain.cpp explain_encodings.cpp
          explain_rules.cpp find_inputs.cpp finding_reports.cpp findings.cpp fix.cpp optimise.cpp
          reports.cpp run.cpp run_arguments.cpp sarif.cpp statistics.cpp stats.cpp suppressions.cpp
          table.cpp verify.cpp
  USES emulator pipeline nlohmann_json::nlohmann_json)
