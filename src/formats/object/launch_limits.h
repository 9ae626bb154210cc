// What limits a kernel's occupancy, besides the fields of its descriptor.
#pragma once

#include "formats/elf/elf_file.h"
#include "ir/module.h"

namespace wavehone::formats {

/// Gives each kernel of `module` the workgroup sizes that its metadata allows, and finds those
/// whose descriptor caps the occupancy.
void add_launch_limits(const ElfFile& file, ir::Module& module);

}  // namespace wavehone::formats
