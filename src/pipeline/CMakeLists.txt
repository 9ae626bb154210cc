wavehone_layer(pipeline
  SOURCES acceptance.cpp fallback.cpp kept_lines.cpp pass_manager.cpp pass_registry.cpp refinement.cpp remarks.cpp
  USES checks formats formats_compare passes prover)
