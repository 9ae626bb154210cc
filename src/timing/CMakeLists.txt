wavehone_layer(timing
  SOURCES fetch_alignment.cpp launch.cpp loop_analysis.cpp loop_cycles.cpp loop_path.cpp op.cpp
          pipeline.cpp simulation.cpp
  USES analysis)
