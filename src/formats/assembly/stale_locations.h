// Drops the DWARF locations that an edit invalidates from a source's debug sections.
#pragma once

#include "formats/assembly/patcher.h"
#include "formats/assembly/source.h"
#include "ir/module.h"

namespace wavehone::formats {

/// The patches to data directives that turn each stale location into `DW_OP_nop`. Refuses the same
/// functions as `find_stale_locations`, and any whose location has no directive to patch.
Patches drop_stale_locations(const Source& source, const ir::Module& edited,
                             ir::WriteErrors& errors);

}  // namespace wavehone::formats
