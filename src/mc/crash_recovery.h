// Keeps a fault inside LLVM from ending the process.
#pragma once

#include <optional>
#include <string>

#include <llvm/ADT/STLFunctionalExtras.h>

namespace wavehone::mc {

/// Runs `call`. If LLVM crashes or gives up in it, returns the cause; the objects that `call` was
/// changing are then in an unknown state. An exception passes through, and lack of memory is one.
///
/// LLVM is built without clean-ups, so an exception that crosses its frames leaks what they own.
/// That is the only way out of its loops that leaves the caller's own objects whole.
std::optional<std::string> run_guarded(llvm::function_ref<void()> call);

}  // namespace wavehone::mc
