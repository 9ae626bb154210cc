// Lets LLVM 22's assembler read what later versions of LLVM write.
#pragma once

#include "mc/asm/forwarding_parser.h"

namespace wavehone::mc {

/// Adds their spelling of targets, and the function `instprefsize`.
TargetParser with_newer_syntax(TargetParser inner, llvm::MCAsmParser& parser);

}  // namespace wavehone::mc
