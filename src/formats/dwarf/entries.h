// The entries of .debug_info and .debug_types, and through them the lists that they refer to.
#pragma once

#include "formats/dwarf/editor.h"
#include "formats/dwarf/reader.h"
#include "support/address_map.h"

namespace wavehone::formats::dwarf {

/// `line_offsets` says where the bytes of .debug_line went.
void move_entries(Editor& editor, Reader section, const AddressMap& line_offsets);

}  // namespace wavehone::formats::dwarf
