wavehone_layer(driver
  SOURCES describe_exception.cpp fix.cpp optimise.cpp stats.cpp verify.cpp check/baseline.cpp
          check/check.cpp check/find_inputs.cpp check/findings.cpp check/suppressions.cpp
          run/arguments.cpp run/compare_runs.cpp run/profile.cpp run/run.cpp
  USES emulator explain pipeline nlohmann_json::nlohmann_json)
