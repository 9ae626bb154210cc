// Keeps a fault inside LLVM from ending the process.
#pragma once

#include <optional>
#include <string>

#include <llvm/ADT/STLFunctionalExtras.h>

namespace wavehone::mc {

/// Runs `call`, which must not throw. If LLVM crashes or gives up in it, returns the cause. The
/// objects that `call` was changing are then in an unknown state.
std::optional<std::string> run_guarded(llvm::function_ref<void()> call);

}  // namespace wavehone::mc
