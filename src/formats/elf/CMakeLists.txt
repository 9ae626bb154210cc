wavehone_layer(formats_elf
  SOURCES elf_file.cpp replace_section.cpp
  USES support)
