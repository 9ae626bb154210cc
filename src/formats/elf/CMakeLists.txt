wavehone_layer(formats_elf LLVM
  SOURCES elf_file.cpp
  USES support)
