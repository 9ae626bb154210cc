wavehone_layer(report
  SOURCES json.cpp sarif.cpp text/explain.cpp text/findings.cpp text/profile.cpp text/statistics.cpp
          text/table.cpp text/verify_and_run.cpp analysis/json.cpp analysis/terms.cpp
          analysis/text.cpp
  USES driver)
