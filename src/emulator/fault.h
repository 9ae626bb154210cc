// The exception that stops a run.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include <fmt/core.h>

namespace wavehone::emulator {

/// Thrown while an instruction is prepared or run. The scheduler adds the instruction and the wave.
struct Fault {
  std::string reason;
  std::optional<unsigned> lane;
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
