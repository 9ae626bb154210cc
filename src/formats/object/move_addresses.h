// Updates the addresses that a code object holds, once its code and its sections have moved.
#pragma once

#include "formats/dwarf/debug_info.h"
#include "formats/elf/growth.h"
#include "ir/module.h"

namespace wavehone::formats {

/// Covers symbols, relocations, the entry offsets of descriptors, and PC-relative distances that
/// leave their section. Debug data and distances within a section are not its job. Each field is
/// changed at its old place in `bytes`, which have the layout of `file`. Throws `Error` for a field
/// that cannot take its new value.
void move_addresses(const ElfFile& file, const ir::Module& module, const SectionMoves& moves,
                    const Growth& growth, Bytes& bytes);

}  // namespace wavehone::formats
