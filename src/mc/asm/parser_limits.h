// Holds a source to the limits while LLVM reads it.
#pragma once

#include "mc/asm/forwarding_parser.h"
#include "mc/asm/source_manager.h"

namespace wavehone::mc {

/// The result throws `LimitError` before the parser starts on work that is past a limit.
TargetParser with_limits(TargetParser inner, llvm::MCAsmParser& parser, Sources& sources);

}  // namespace wavehone::mc
