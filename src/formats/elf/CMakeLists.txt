wavehone_layer(formats_elf
  SOURCES elf_file.cpp growth.cpp replace_section.cpp segments.cpp
  USES support)
