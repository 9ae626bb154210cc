// Encodes the programs of .debug_line again, with the distances that the code has now.
#pragma once

#include "formats/dwarf/editor.h"
#include "support/address_map.h"
#include "support/bytes.h"

namespace wavehone::formats::dwarf {

struct RewrittenLines {
  Bytes contents;
  AddressMap offsets;  ///< for whatever points into the section
};

/// Each row gets the shortest advance that reaches it. All other instructions keep their bytes.
RewrittenLines rewrite_lines(Editor& editor, const ElfSection& section);

}  // namespace wavehone::formats::dwarf
