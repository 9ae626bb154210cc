// Writes what an edited kernel needs wherever a code object states it: its numbers of vector
// registers, and the amount of code that is fetched at its launch.
#pragma once

#include <optional>
#include <span>

#include "formats/elf/elf_file.h"
#include "formats/elf/growth.h"
#include "ir/module.h"

namespace wavehone::formats {

/// The vector register total to state for a renumbered kernel whose input stated `old`: what the
/// code needs, unless `old` reserved spare registers that the kernel keeps.
unsigned total_to_state(const ir::Function& kernel, unsigned old);

/// The same for the descriptor, which decides the allocation and so must reach all of it.
unsigned total_to_allocate(const ir::Function& kernel, unsigned old);

/// The descriptor's count of vector register blocks, which is one less than their number.
unsigned vgpr_blocks(const ir::Function& kernel);

/// The `inst_pref_size` that a kernel gets, if its code has shrunk and the old one reaches past it.
std::optional<unsigned> shortened_prefetch(const ir::Function& kernel);

/// Brings descriptors, metadata and symbols up to date. `bytes` are those of `file`, or a changed
/// copy with the same layout. Returns the sections of metadata that no longer fit there.
GrownSections store_resources(const ElfFile& file, std::span<const ir::Function> functions,
                              Bytes& bytes, ir::WriteErrors& errors);

/// Whether `file` already states what `store_resources` would write for `kernel`.
bool states_resources(const ElfFile& file, const ir::Function& kernel);

}  // namespace wavehone::formats
