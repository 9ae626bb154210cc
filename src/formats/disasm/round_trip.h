// Holds a finished listing against the file that it was made from.
#pragma once

#include <string>

#include "formats/disasm/dialect.h"
#include "formats/disasm/sections.h"
#include "formats/elf/elf_file.h"

namespace wavehone::formats::listing {

/// Assembles `text`, and links it at the addresses of `file` if that is linked. Throws `Error`
/// unless it then has the bytes, relocations and global symbols of `file`'s listed sections.
void require_round_trip(const std::string& text, const ElfFile& file, const Sections& sections,
                        const Dialect& dialect);

}  // namespace wavehone::formats::listing
