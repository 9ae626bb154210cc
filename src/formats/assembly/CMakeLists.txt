wavehone_layer(formats_assembly
  SOURCES assembly.cpp c_preprocessor.cpp dialect.cpp expansion_map.cpp guards.cpp patcher.cpp
          preserve_style.cpp regions.cpp register_counts.cpp rewriter.cpp shared_patches.cpp
          source.cpp source_text.cpp stale_locations.cpp symbol_uses.cpp verify_rewrite.cpp
          vgpr_annotations.cpp
  USES formats_object)
