wavehone_layer(driver
  SOURCES describe_exception.cpp fix.cpp optimise.cpp stats.cpp verify.cpp check/baseline.cpp
          check/check.cpp check/find_inputs.cpp check/findings.cpp check/suppressions.cpp
          run/arguments.cpp run/compare_runs.cpp run/profile.cpp run/run.cpp
          analyze/analyze.cpp analyze/code_names.cpp analyze/loop_report.cpp analyze/occupancy.cpp
          analyze/pressure.cpp analyze/recorded_run.cpp analyze/source_files.cpp
          project/config_file.cpp project/projects.cpp place_repairs.cpp
  USES emulator explain pipeline nlohmann_json::nlohmann_json tomlplusplus::headers)
