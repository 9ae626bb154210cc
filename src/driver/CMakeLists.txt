wavehone_layer(driver
  SOURCES explain.cpp explain_encodings.cpp measure.cpp optimise.cpp pipeline.cpp reports.cpp table.cpp
  USES formats passes nlohmann_json::nlohmann_json)
