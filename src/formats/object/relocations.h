// What a relocation into code means.
#pragma once

#include <optional>

#include "formats/elf/elf_file.h"
#include "ir/module.h"

namespace wavehone::formats {

/// The `s_getpc_b64` that the relocated field at `place` is added to, or null.
const ir::Fixup* pointer_at(const ir::Module& module, ElfPlace place);

/// The byte that `relocation` leads to. Its addend may also make up for where the field stands.
/// Nothing if it is undefined, or if the field needs no more than to follow its symbol.
std::optional<ElfPlace> place_meant(const ElfFile& file, const ir::Module& module,
                                    const ElfRelocation& relocation);

/// Whether the field gets the distance to the symbol's entry in the global offset table.
bool is_got_relative(const ElfRelocation& relocation);

/// The byte of code whose address a relocation outside the code that we have read gives to the
/// program. Nothing for debug data, for a kernel's entry, and for the high half of an address.
std::optional<ElfPlace> address_taken(const ElfFile& file, const ElfRelocation& relocation,
                                      const isa::InstructionSet& set);

/// Whether the data at `place`, up to the end of its symbol, holds only addresses of code.
bool is_table_of_code(const ElfFile& file, ElfPlace place);

bool is_function_start(const ElfFile& file, ElfPlace place);

}  // namespace wavehone::formats
