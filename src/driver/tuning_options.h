// The options of `opt` that fill in `passes::Tuning`, for the command line and the API alike.
#pragma once

#include <cstdint>
#include <string_view>

#include "passes/tuning.h"
#include "support/diagnostic.h"

namespace wavehone::driver {

struct TuningOption {
  /// Throws `Error` for a value that is out of range.
  void set(passes::Tuning& tuning, std::uint64_t value) const {
    if (value < min || value > max)
      fail("{} takes a number from {} to {}, not {}", flag, min, max, value);
    store(tuning, static_cast<unsigned>(value));
  }

  std::string_view flag;
  unsigned min;
  unsigned max;
  void (*store)(passes::Tuning&, unsigned);
};

inline constexpr TuningOption lds_option{
    "--lds", 0, 1U << 20U,
    [](passes::Tuning& tuning, unsigned bytes) { tuning.launch.lds_bytes = bytes; }};
inline constexpr TuningOption block_option{
    "--block", 1, isa::Workgroups::max_threads,
    [](passes::Tuning& tuning, unsigned threads) { tuning.launch.block = threads; }};
inline constexpr TuningOption max_occupancy_option{
    "--max-occupancy", 1, 20,
    [](passes::Tuning& tuning, unsigned waves) { tuning.max_occupancy = waves; }};
inline constexpr TuningOption effort_option{
    "--effort", 0, 1000, [](passes::Tuning& tuning, unsigned effort) { tuning.effort = effort; }};

}  // namespace wavehone::driver
