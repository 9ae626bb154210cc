// Writes a code object as assembly.
#pragma once

#include <string>

#include "formats/elf/elf_file.h"
#include "ir/module.h"

namespace wavehone::formats {

/// Assembly that assembles and links back to the code, data, descriptors and metadata of `file`.
/// `module` is its unedited lift. Throws `Error` for what assembly cannot say.
std::string emit_assembly(const ElfFile& file, const ir::Module& module);

}  // namespace wavehone::formats
