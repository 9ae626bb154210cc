// Moves patches out of expansions, so that macros and repetitions need not be written out.
#pragma once

#include "formats/assembly/patcher.h"
#include "formats/assembly/source.h"

namespace wavehone::formats {

/// Under `Expansions::edit_bodies`, a patch that every copy of a statement has goes into the body,
/// if the input itself holds the body. In any mode, instructions that are inserted before the first
/// statement of an expansion or an included file go before the line that opens it.
void move_out_of_expansions(Patches& patches, const Source& source, Expansions expansions);

}  // namespace wavehone::formats
