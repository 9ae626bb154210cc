wavehone_layer(formats_dwarf
  SOURCES address_tables.cpp debug_info.cpp editor.cpp entries.cpp expressions.cpp forms.cpp
          frame_entries.cpp frame_rules.cpp frames.cpp line_rewriter.cpp line_table.cpp lists.cpp
          locations.cpp reader.cpp source_lines.cpp units.cpp
  USES formats_elf mc)
