wavehone_layer(formats_object LLVM
  SOURCES blocks.cpp changed_registers.cpp code_map.cpp code_object.cpp code_pointers.cpp
          descriptor.cpp explorer.cpp glossary.cpp header.cpp image.cpp launch_limits.cpp lifter.cpp
          metadata.cpp register_counts.cpp relocations.cpp stale_locations.cpp writer.cpp
  USES analysis formats_dwarf formats_elf ir)
