// Range lists and location lists: .debug_ranges, .debug_rnglists, .debug_loc and .debug_loclists.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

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

struct ListEntry {
  enum class Kind : std::uint8_t {
    base_address,      ///< `first` is the base of the entries after it
    default_location,  ///< holds where no other entry does
    offsets,           ///< from `base`
    untagged_offsets,  ///< the same before DWARF 5, where two zeros would end the list
    bounds,            ///< two addresses
    extent,            ///< an address and a length
  };

  [[nodiscard]] bool has_range() const {
    return kind != Kind::base_address && kind != Kind::default_location;
  }
  [[nodiscard]] Address start() const { return base + first.address; }
  [[nodiscard]] Address end() const {
    return (kind == Kind::extent ? first.address : base) + second.address;
  }

  Kind kind = Kind::default_location;
  Field first;
  Field second;
  Address base;  ///< zero unless the fields are offsets
  std::optional<Reader> expression;
};

/// The list that an attribute's value refers to, by offset or by index.
std::vector<ListEntry> read_list(const ElfFile& file, const Unit& unit, ListKind kind,
                                 const FormValue& reference);

void move_list(Editor& editor, const Unit& unit, ListKind kind, const FormValue& reference);

/// Moves the address that a location expression begins with, if it does.
void move_expression(Editor& editor, const Unit& unit, Reader expression);

}  // namespace wavehone::formats::dwarf
