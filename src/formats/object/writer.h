// Writes edited code back into its code object.
#pragma once

#include "formats/elf/elf_file.h"
#include "ir/module.h"

namespace wavehone::formats {

/// Functions and sections keep their addresses unless something before them has outgrown its place.
/// The result is invalid if this adds to `errors`.
Bytes write_code_object(const ElfFile& file, const ir::Module& edited, ir::WriteErrors& errors);

}  // namespace wavehone::formats
