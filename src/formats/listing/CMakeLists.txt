wavehone_layer(formats_listing LLVM
  SOURCES body.cpp comparison.cpp descriptors.cpp dialect.cpp fields.cpp listing.cpp notes.cpp
          sections.cpp spelling.cpp symbols.cpp
  USES formats_object formats_elf ir)
