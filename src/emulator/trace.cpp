#include "emulator/trace.h"

#include <algorithm>

#include <fmt/core.h>

namespace wavehone::emulator {
namespace {

/// Prints the lanes run-length encoded, lane 0 first.
std::string describe_lanes(std::span<const std::uint32_t> lanes) {
  std::string text;
  for (auto first = lanes.begin(); first != lanes.end();) {
    const auto end = std::find_if(first, lanes.end(), [&](auto each) { return each != *first; });
    text += fmt::format(" {:08x}", *first);
    if (end - first > 1) text += fmt::format("*{}", end - first);
    first = end;
  }
  return text;
}

}  // namespace

std::string describe_registers(const Wave& wave, std::span<const Register> registers) {
  std::string text;
  for (auto each = registers.begin(); each != registers.end(); ++each) {
    if (std::find(registers.begin(), each, *each) != each) continue;
    const unsigned digits = *each == mc::named::scc ? 1 : 8 * each->dwords();
    const std::string value =
        each->is_scalar() ? fmt::format(" {:0{}x}", wave.scalar(*each), digits)
                          : describe_lanes(std::span(wave.vector(*each)).first(wave.lanes()));
    text += fmt::format("          {} ={}\n", mc::to_string(*each), value);
  }
  return text;
}

}  // namespace wavehone::emulator
