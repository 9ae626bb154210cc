// Range lists and location lists: .debug_ranges, .debug_rnglists, .debug_loc and .debug_loclists.
#pragma once

#include <cstdint>
#include <optional>

#include "formats/dwarf/editor.h"
#include "formats/dwarf/forms.h"

namespace wavehone::formats::dwarf {

/// What a unit's header and first entry say about the values in the rest of it.
struct Unit {
  Format format;
  Address base_address;
  std::optional<std::uint64_t> address_table;
  std::optional<std::uint64_t> range_table;
  std::optional<std::uint64_t> location_table;

  /// An element of the unit's part of .debug_addr.
  [[nodiscard]] Field indexed_address(const ElfFile& file, std::uint64_t index) const;
};

enum class ListKind : std::uint8_t { ranges, locations };

/// Moves the list that an attribute's value refers to, by offset or by index.
void move_list(Editor& editor, const Unit& unit, ListKind kind, const FormValue& reference);

/// Moves the address that a location expression begins with, if it does.
void move_expression(Editor& editor, const Unit& unit, Reader expression);

}  // namespace wavehone::formats::dwarf
