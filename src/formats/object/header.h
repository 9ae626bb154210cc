// The target that a code object's header names.
#pragma once

#include <string>

#include "formats/elf/elf_file.h"
#include "isa/target.h"

namespace wavehone::formats {

/// The processor's name, whether or not we support it.
std::string processor_of(const ElfFile& file);

/// With the wave size of the first kernel. Throws `Error` for a processor or a code object version
/// that we do not support.
isa::Target target_of(const ElfFile& file);

}  // namespace wavehone::formats
