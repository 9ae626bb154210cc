// The exception that stops a run.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include <fmt/core.h>

namespace wavehone::emulator {

/// The earlier instruction that takes part in a race.
struct Cause {
  std::uint64_t address = 0;
  std::string action;  ///< follows the mnemonic
  unsigned wave = 0;
  std::optional<unsigned> lane;
};

/// Thrown while an instruction is prepared or run. The scheduler adds the instruction and the wave.
struct Fault {
  std::string reason;
  std::optional<unsigned> lane;
  std::optional<Cause> cause;
  std::string missing;  ///< what would have prevented a race
};

template <typename... Arguments>
[[noreturn]] void fault(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  throw Fault{fmt::format(format, std::forward<Arguments>(arguments)...), {}};
}

template <typename... Arguments>
[[noreturn]] void fault_in_lane(std::optional<unsigned> lane,
                                fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  throw Fault{fmt::format(format, std::forward<Arguments>(arguments)...), lane};
}

}  // namespace wavehone::emulator
