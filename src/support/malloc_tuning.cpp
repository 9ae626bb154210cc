#include "support/malloc_tuning.h"

#include <malloc.h>

namespace wavehone {

#ifdef __GLIBC__

// Each pass frees about as much as the next one takes. By default glibc hands that back, and a
// tenth of the time goes into getting it again.
void tune_heap() {
  constexpr int mebibyte = 1 << 20;
  mallopt(M_TOP_PAD, 4 * mebibyte);
  mallopt(M_MMAP_THRESHOLD, 32 * mebibyte);
  mallopt(M_TRIM_THRESHOLD, 64 * mebibyte);
}

void release_freed_memory() { malloc_trim(0); }

#else

void tune_heap() {}
void release_freed_memory() {}

#endif

}  // namespace wavehone
