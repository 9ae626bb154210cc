// LLVM's containers that are used everywhere, under their plain names.
#pragma once

#include <llvm/ADT/SmallVector.h>

namespace wavehone {

using llvm::SmallVector;

}  // namespace wavehone
