wavehone_layer(formats_dwarf LLVM
  SOURCES address_tables.cpp debug_info.cpp editor.cpp entries.cpp forms.cpp frames.cpp
          line_rewriter.cpp line_table.cpp lists.cpp reader.cpp source_lines.cpp
  USES formats_elf support)
