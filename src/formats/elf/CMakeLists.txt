wavehone_layer(formats_elf
  SOURCES elf_file.cpp
  USES support)
