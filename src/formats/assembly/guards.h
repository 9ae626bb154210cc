// Edits are proved for one configuration of a source: one value of each symbol, one target and one
// wave size. Guards make the assembler refuse the edited source in any other.
#pragma once

#include "formats/assembly/patcher.h"
#include "formats/assembly/source.h"

namespace wavehone::formats {

/// `source` with `patches`, and with the guards that it needs and does not have yet.
PatchResult patch_with_guards(const Patches& patches, const Source& source);

}  // namespace wavehone::formats
