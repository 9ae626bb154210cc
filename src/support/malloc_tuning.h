// Hints to the C library's allocator. They change only time and resident memory.
#pragma once

namespace wavehone {

/// For a program of our own, at its start. A library leaves its host's heap as it is.
void tune_heap();

/// Hands the holes that large work has left in every thread's heap back to the system.
void release_freed_memory();

}  // namespace wavehone
