// Keeps a code object's debug and frame data true when its code moves.
#pragma once

#include <cstdint>
#include <map>

#include "formats/elf/elf_file.h"
#include "support/address_map.h"
#include "support/bytes.h"

namespace wavehone::formats {

/// For each code section that changed, by index, where its bytes went.
using SectionMoves = std::map<std::uint32_t, AddressMap>;

/// Whether `move_debug_addresses` looks after this section and the relocations inside it.
bool is_debug_section(const ElfSection& section);

/// Returns `edited` with every code address in its debug sections mapped through `moves`.
/// `edited` is `original` with its code, symbols and other relocations already changed in place.
/// Throws `Error` for debug data that is malformed, or that cannot be kept true.
Bytes move_debug_addresses(const ElfFile& original, Bytes edited, const SectionMoves& moves);

}  // namespace wavehone::formats
