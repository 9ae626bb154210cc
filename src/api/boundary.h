// Isolates a job from the process that calls it.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

#include "api/result.h"

namespace wavehone::api {

/// Runs `job` under the default floating-point environment, with the signal handlers that calls
/// into LLVM need. An exception becomes the result's status.
wavehone_result* run_job(llvm::function_ref<wavehone_result()> job) noexcept;

}  // namespace wavehone::api
