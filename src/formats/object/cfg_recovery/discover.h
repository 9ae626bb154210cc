// Finds all of a section's code, and every way in which it depends on its own addresses.
#pragma once

#include <span>

#include "formats/object/cfg_recovery/code_map.h"
#include "mc/asm/assembler.h"

namespace wavehone::formats {

/// Goes on from the functions that `map` has traced: through computed addresses, then into code
/// that nothing reaches. `statements` are this section's in ascending order, if it has a source.
void explore(CodeMap& map, std::span<const mc::Statement> statements);

}  // namespace wavehone::formats
