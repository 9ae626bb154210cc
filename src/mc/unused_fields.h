// Fields that an instruction does not use, but in which LLVM's decoder takes only one value.
#pragma once

#include "support/bytes.h"

namespace wavehone::mc {

/// The start of gfx1250 `code`, with LLVM's values in the unused fields of its first instruction.
/// AMD's own assembler fills them differently.
Bytes with_usual_unused_fields(ByteView code);

}  // namespace wavehone::mc
