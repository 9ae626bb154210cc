// Decodes the entries of one unit of .debug_info or .debug_types.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "formats/dwarf/forms.h"
#include "formats/dwarf/lists.h"
#include "formats/dwarf/reader.h"

namespace wavehone::formats::dwarf {

struct Attribute {
  std::uint64_t name;
  FormValue value;
};

/// A debugging information entry (DIE), or an abbreviation, whose attributes have no values yet.
struct Die {
  [[nodiscard]] const FormValue* find(std::uint64_t name) const;
  [[nodiscard]] std::optional<std::uint64_t> number(std::uint64_t name) const;

  std::uint64_t tag = 0;
  bool has_children = false;
  std::vector<Attribute> attributes;
};

class DieReader {
 public:
  /// Reads the unit's header. Throws `Error` if it is malformed or split, as `next` does.
  explicit DieReader(const Reader& unit);

  /// Goes to the next entry. Returns false at the unit's end.
  bool next();

  [[nodiscard]] const Die& entry() const { return entry_; }
  /// How many entries enclose the current one.
  [[nodiscard]] std::size_t depth() const { return depth_; }
  [[nodiscard]] const Unit& unit() const { return unit_; }
  [[nodiscard]] const Reader& reader() const { return reader_; }

  /// For a value whose form `is_address`.
  [[nodiscard]] Field address_of(const FormValue& value) const;
  [[nodiscard]] std::optional<Address> low_pc() const;

 private:
  void read_bases();

  Reader reader_;
  Unit unit_;
  std::map<std::uint64_t, Die> abbreviations_;
  Die entry_;
  std::size_t depth_ = 0;
  bool is_first_ = true;
};

bool is_address(std::uint64_t form);

/// Whether the value points into another section, given an attribute that can.
bool is_reference(std::uint64_t form, const Format& format);

/// How an attribute's value refers to code.
enum class Role : std::uint8_t {
  unknown,
  none,
  start,
  end,
  ranges,
  location,
  line_table,
  macros,
};

Role role_of(std::uint64_t tag, std::uint64_t attribute);

}  // namespace wavehone::formats::dwarf
