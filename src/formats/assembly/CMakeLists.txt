wavehone_layer(formats_assembly
  SOURCES assembly.cpp dialect.cpp guards.cpp patcher.cpp preserve_style.cpp regions.cpp
          register_counts.cpp rewriter.cpp source.cpp source_text.cpp stale_locations.cpp
          symbol_uses.cpp verify_rewrite.cpp
  USES formats_object)
