wavehone_layer(formats_mir
  SOURCES debug_values.cpp lexer.cpp lifter.cpp mir.cpp parser.cpp printer.cpp register_limits.cpp
          register_names.cpp writer.cpp yaml_prefilter.cpp yaml_reader.cpp
  USES formats_assembly ir)
