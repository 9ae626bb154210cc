wavehone_layer(formats_assembly LLVM
  SOURCES assembly.cpp audit.cpp dialect.cpp guards.cpp patcher.cpp register_counts.cpp
          rewriter.cpp source.cpp source_text.cpp spelling.cpp symbol_uses.cpp
  USES formats_object)
