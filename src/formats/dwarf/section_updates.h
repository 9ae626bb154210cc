// Updates the code addresses in each kind of debug section.
#pragma once

#include "formats/dwarf/editor.h"

namespace wavehone::formats::dwarf {

struct RewrittenLines {
  Bytes contents;
  AddressMap offsets;  ///< for whatever points into the section
};

/// Each row gets the shortest advance that reaches it. All other instructions keep their bytes.
RewrittenLines rewrite_lines(Editor& editor, const ElfSection& section);

/// `line_offsets` says where the bytes of .debug_line went.
void move_entries(Editor& editor, Reader section, const AddressMap& line_offsets);

/// Moves the addresses in .debug_addr that no DIE or list has moved; expressions use them.
void move_address_pool(Editor& editor, Reader section);
void move_address_ranges(Editor& editor, Reader section);

void move_frames(Editor& editor, Reader section);
/// Functions keep their order, so the index stays sorted.
void move_frame_index(Editor& editor, Reader section);

}  // namespace wavehone::formats::dwarf
