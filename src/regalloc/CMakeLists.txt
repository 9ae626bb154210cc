wavehone_layer(regalloc
  SOURCES allocator.cpp assignment.cpp coalescing.cpp hazard_padding.cpp live_ranges.cpp
          register_file.cpp rewriter.cpp
  USES analysis hazards waits)
