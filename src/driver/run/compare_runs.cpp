#include "driver/run/compare_runs.h"

#include <algorithm>

#include "emulator/float_formats.h"

namespace wavehone::driver {
namespace {

using emulator::Argument;

std::string describe(ByteView element, char kind) {
  std::string hex = "0x";
  for (const char byte : element)  // little-endian
    hex.insert(2, fmt::format("{:02x}", static_cast<unsigned char>(byte)));
  std::uint64_t bits = 0;
  if (element.size() > sizeof bits) return hex;
  std::memcpy(&bits, element.data(), element.size());
  const auto with_hex = [&](auto value) { return fmt::format("{} ({})", value, hex); };
  const std::size_t spare = 8 * (sizeof bits - element.size());
  if (kind == 'u') return with_hex(bits);
  if (kind == 'i') return with_hex(static_cast<std::int64_t>(bits << spare) >> spare);
  if (kind != 'f') return hex;
  switch (element.size()) {
    case 2: return with_hex(static_cast<float>(emulator::decode_float(bits, emulator::float16)));
    case 4: return with_hex(load<float>(element, 0));
    case 8: return with_hex(load<double>(element, 0));
    default: return hex;
  }
}

Difference difference_of(ByteView first, ByteView second, formats::ElementType type) {
  Difference difference{.elements = first.size() / type.size};
  for (std::size_t index = 0; index < difference.elements; ++index) {
    const ByteView one = first.substr(index * type.size, type.size);
    const ByteView other = second.substr(index * type.size, type.size);
    if (one == other || difference.differing++ != 0) continue;
    difference.element = index;
    difference.first = describe(one, type.kind);
    difference.second = describe(other, type.kind);
  }
  return difference;
}

}  // namespace

RunComparison compare_runs(const LoadedKernel& first, const LoadedKernel& second,
                           const emulator::Launch& launch, const std::vector<Argument>& arguments,
                           std::span<const formats::ElementType> elements) {
  if (std::ranges::count(arguments, Argument::Kind::inout, &Argument::kind) == 0)
    fail("there is nothing to compare; mark the buffers that hold results with inout:");
  RunComparison result{first.run(launch, arguments), second.run(launch, arguments)};
  for (std::size_t index = 0; index < arguments.size() && result.is_equal(); ++index) {
    const Bytes& one = result.first.outcome.buffers[index];
    const Bytes& other = result.second.outcome.buffers[index];
    if (one == other) continue;
    Difference& difference = result.difference.emplace(difference_of(one, other, elements[index]));
    difference.argument = index;
    difference.label = arguments[index].label;
  }
  return result;
}

}  // namespace wavehone::driver
