// Runs workgroups on several threads, by optimistic concurrency control.
//
// Workgroups run in place and log the global bytes that they touch. They commit in order, and each
// is validated against the earlier workgroups that ran beside it. An atomic waits until all earlier
// workgroups have committed. If no validation fails, the result is that of running in sequence.
// Workgroups that do conflict race on the host's bytes, and nothing of that run is used.
#pragma once

#include <functional>
#include <optional>

#include "emulator/workgroup_runner.h"

namespace wavehone::emulator {

/// Both functions are called by one thread at a time.
struct WorkgroupStream {
  std::function<std::optional<std::uint64_t>()> next;  ///< nothing after the last workgroup
  std::function<void(WorkgroupResult&)> commit;        ///< called in the order of `next`
};

/// Returns false if two workgroups conflict or one traps. Memory is then invalid, and the launch
/// must start again on one thread.
bool run_in_parallel(const DispatchState& state, const WorkgroupStream& stream, unsigned threads);

}  // namespace wavehone::emulator
