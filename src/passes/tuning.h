// What the user tells the passes about a kernel's launch, and how long they may search.
#pragma once

#include <optional>

#include "timing/launch.h"

namespace wavehone::passes {

struct Tuning {
  timing::Launch launch;
  /// Waves per SIMD that no pass may raise a kernel's occupancy past, besides a descriptor's cap.
  std::optional<unsigned> max_occupancy;
  /// The scheduler's search time grows in proportion. With 0, it only runs its list scheduler.
  unsigned effort = 1;
};

}  // namespace wavehone::passes
