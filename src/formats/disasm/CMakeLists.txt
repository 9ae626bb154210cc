wavehone_layer(formats_disasm
  SOURCES body.cpp descriptors.cpp dialect.cpp exact_syntax.cpp fields.cpp listing.cpp notes.cpp
          round_trip.cpp sections.cpp symbols.cpp
  USES formats_object formats_elf ir)
