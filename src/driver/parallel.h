// Shares independent jobs among threads.
#pragma once

#include <cstddef>
#include <functional>

namespace wavehone::driver {

/// Hears how many jobs are done. It is never called from two threads at once.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

/// Calls `job` once with each index below `count`. With 0 `threads`, uses one for each processor.
/// A job's exception is thrown here, once all threads have stopped.
void run_in_parallel(std::size_t count, unsigned threads,
                     const std::function<void(std::size_t)>& job, const Progress& progress);

}  // namespace wavehone::driver
