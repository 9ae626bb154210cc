// The two plain tables of addresses: .debug_addr and .debug_aranges.
#pragma once

#include <cstdint>
#include <optional>

#include "formats/dwarf/editor.h"
#include "formats/dwarf/reader.h"

namespace wavehone::formats::dwarf {

/// Element `index` of the table that a DWARF 5 unit has at `base` in a section.
Field table_element(const ElfFile& file, std::string_view section_name,
                    std::optional<std::uint64_t> base, std::uint64_t index, unsigned size);

/// Moves the addresses in .debug_addr that no entry or list has claimed: those of expressions.
void move_address_pool(Editor& editor, Reader section);

void move_address_ranges(Editor& editor, Reader section);

}  // namespace wavehone::formats::dwarf
