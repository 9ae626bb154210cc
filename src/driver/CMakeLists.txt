wavehone_layer(driver
  SOURCES allowance.cpp baseline.cpp check.cpp compare_runs.cpp explain.cpp explain_encodings.cpp
          explain_rules.cpp failure.cpp
          finding_reports.cpp findings.cpp fix.cpp hazard_audit.cpp measure.cpp optimise.cpp
          pipeline.cpp remarks.cpp reports.cpp run.cpp run_arguments.cpp
          sarif.cpp search.cpp table.cpp verify.cpp
  USES emulator formats formats_compare hazards passes prover nlohmann_json::nlohmann_json)
