// The encodings of attribute values.
#pragma once

#include <cstdint>
#include <optional>

#include "formats/dwarf/reader.h"

namespace wavehone::formats::dwarf {

/// What a unit's header says about the sizes of its values.
struct Format {
  std::uint16_t version = 0;
  std::uint8_t address_size = 8;
  unsigned offset_size = 4;
};

struct FormValue {
  std::uint64_t form = 0;
  Field field;                  ///< of a number, an offset, an index or an address
  std::optional<Reader> block;  ///< of a block, an expression or an inline string
};

/// Reads the version that follows a unit's length.
Format read_version(Reader& unit);

FormValue read_form(Reader& reader, std::uint64_t form, const Format& format);

}  // namespace wavehone::formats::dwarf
