// What a relocation into code means.
#pragma once

#include <optional>

#include "formats/elf/elf_file.h"
#include "ir/module.h"

namespace wavehone::formats {

/// The `s_getpc_b64` that the relocated field at `place` is added to, or null.
const ir::Reference* pointer_at(const ir::Module& module, ElfPlace place);

/// The byte that `relocation` leads to. Its addend may also make up for where the field stands.
/// Nothing if it is undefined, or if the field needs no more than to follow its symbol.
std::optional<ElfPlace> place_meant(const ElfFile& file, const ir::Module& module,
                                    const ElfRelocation& relocation);

}  // namespace wavehone::formats
