wavehone_layer(formats_mir LLVM
  SOURCES body.cpp debug_values.cpp digest.cpp line.cpp mir.cpp outline.cpp printer.cpp
          register_limits.cpp register_names.cpp syntax.cpp
  USES formats_assembly ir)
