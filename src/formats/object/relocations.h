// Resolves the targets of relocations into code.
#pragma once

#include <optional>

#include "formats/elf/elf_file.h"
#include "ir/module.h"

namespace wavehone::formats {

/// The fixup that ties the relocated field at `place` to its `s_getpc_b64`, or null.
const ir::Fixup* pointer_at(const ir::Module& module, ElfPlace place);

/// The effective target of `relocation`, without the part of the addend that compensates for the
/// field's position. Nothing if the target is undefined, or if the field only follows its symbol.
std::optional<ElfPlace> place_meant(const ElfFile& file, const ir::Module& module,
                                    const ElfRelocation& relocation);

/// Whether the field gets the distance to the symbol's entry in the global offset table.
bool is_got_relative(const ElfRelocation& relocation);

/// The code address that a relocation outside the lifted code takes. Nothing for debug data, for a
/// kernel's entry, and for the high half of an address.
std::optional<ElfPlace> address_taken(const ElfFile& file, const ElfRelocation& relocation,
                                      const isa::InstructionSet& set);

/// Whether the data at `place`, up to the end of its symbol, holds only addresses of code.
bool is_table_of_code(const ElfFile& file, ElfPlace place);

bool is_function_start(const ElfFile& file, ElfPlace place);

}  // namespace wavehone::formats
