// What the user asks of `analyze`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "timing/launch.h"

namespace wavehone::driver {

/// How much `analyze` keeps of each loop. Each level includes the previous one.
enum class Detail : std::uint8_t { summary, listing, timeline };

struct AnalyzeOptions {
  std::string kernel;  ///< empty for all functions
  timing::Launch launch;
  Detail detail = Detail::summary;
};

/// The values that a field of `timing::Launch` may have.
struct LaunchRange {
  std::string_view flag;
  std::optional<unsigned> timing::Launch::* field;
  unsigned min;
  unsigned max;
};

inline constexpr LaunchRange waves_range{"--waves", &timing::Launch::waves, 1, 20};
inline constexpr LaunchRange block_range{"--block", &timing::Launch::block, 1,
                                         isa::Workgroups::max_threads};
inline constexpr LaunchRange lds_range{"--lds", &timing::Launch::lds_bytes, 0, 1U << 20U};
inline constexpr LaunchRange latency_range{"--memory-latency", &timing::Launch::memory_latency, 1,
                                           100'000};

}  // namespace wavehone::driver
