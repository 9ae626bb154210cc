// Reads DWARF expressions far enough to see which registers they depend on.
#pragma once

#include <optional>

#include "formats/dwarf/reader.h"
#include "formats/dwarf/register_uses.h"

namespace wavehone::formats::dwarf {

/// The registers whose current value the expression reads. The frame base and entry values have
/// expressions of their own.
NamedRegisters registers_in(ByteView bytes, unsigned address_size, unsigned offset_size);

/// The bytes from `start` up to `end`. Nothing if there are none, or they lie in no section.
std::optional<Extent> extent_between(const ElfFile& file, const Address& start, const Address& end);

}  // namespace wavehone::formats::dwarf
