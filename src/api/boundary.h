// What stands between a job and the process that calls it.
#pragma once

#include "api/result.h"

namespace wavehone::api {

wavehone_result* run_job(wavehone_result (*job)(const void*), const void* context) noexcept;

/// Runs `job` under the default floating-point environment. Whatever it throws, and a crash or a
/// failed assertion in it, becomes the result's status.
template <typename Job>
wavehone_result* run_job(const Job& job) noexcept {
  return run_job([](const void* context) { return (*static_cast<const Job*>(context))(); }, &job);
}

}  // namespace wavehone::api
