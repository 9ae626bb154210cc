// Updates a code object's debug and frame data when its code moves.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "formats/elf/elf_file.h"
#include "formats/elf/growth.h"
#include "support/address_map.h"
#include "support/bytes.h"
#include "support/diagnostic.h"

namespace wavehone::formats {

/// For each code section that changed, by index, where its bytes went.
using SectionMoves = std::map<std::uint32_t, AddressMap>;

/// Offsets in range or location lists no longer fit their fields. Other code may still move.
struct ListOverflow : Error {
  ListOverflow(std::string message, std::vector<ElfPlace> places)
      : Error({}, std::move(message)), code(std::move(places)) {}

  std::vector<ElfPlace> code;  ///< what the offsets point to
};

/// Whether `move_debug_addresses` looks after this section and the relocations inside it.
bool is_debug_section(const ElfSection& section);

/// Throws `Error` for a debug section that is not understood, whose contents could go stale.
void refuse_unknown_debug_sections(const ElfFile& file);

/// Returns `edited` with every code address in its debug sections mapped through `moves`, and
/// every address displaced as `growth` says. `edited` is `original` with its symbols and other
/// relocations already changed in place.
/// Throws `Error` for debug data that is malformed, or that cannot be kept true.
Bytes move_debug_addresses(const ElfFile& original, Bytes edited, const SectionMoves& moves,
                           const Growth& growth);

}  // namespace wavehone::formats
