#include "driver/run/compare_runs.h"

#include <algorithm>
#include <cmath>

#include "emulator/float_formats.h"

namespace wavehone::driver {
namespace {

using emulator::Argument;

std::optional<double> float_in(ByteView element, char kind) {
  if (element.size() == 2 && (kind == 'f' || kind == 'V')) {
    return emulator::decode_float(load<std::uint16_t>(element, 0),
                                  kind == 'f' ? emulator::float16 : emulator::bfloat16);
  }
  if (kind == 'f' && element.size() == 4) return load<float>(element, 0);
  if (kind == 'f' && element.size() == 8) return load<double>(element, 0);
  return {};
}

bool are_close(ByteView first, ByteView second, char kind, Tolerance tolerance) {
  const std::optional<double> one = float_in(first, kind);
  const std::optional<double> other = float_in(second, kind);
  if (!one || !other) return false;
  if (!std::isfinite(*one) || !std::isfinite(*other)) return std::isnan(*one) && std::isnan(*other);
  return std::abs(*one - *other) <= tolerance.absolute + tolerance.relative * std::abs(*one);
}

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
  const std::optional<double> value = float_in(element, kind);
  if (!value) return hex;
  return element.size() == 8 ? with_hex(*value) : with_hex(static_cast<float>(*value));
}

Difference difference_of(ByteView first, ByteView second, formats::ElementType type,
                         std::optional<Tolerance> tolerance) {
  Difference difference{.elements = first.size() / type.size};
  for (std::size_t index = 0; index < difference.elements; ++index) {
    const ByteView one = first.substr(index * type.size, type.size);
    const ByteView other = second.substr(index * type.size, type.size);
    if (one == other || (tolerance && are_close(one, other, type.kind, *tolerance))) continue;
    if (difference.differing++ != 0) continue;
    difference.element = index;
    difference.first = describe(one, type.kind);
    difference.second = describe(other, type.kind);
  }
  return difference;
}

}  // namespace

RunComparison compare_runs(const LoadedKernel& first, const LoadedKernel& second,
                           const emulator::Launch& launch, const std::vector<Argument>& arguments,
                           std::span<const Output> outputs, std::optional<Tolerance> tolerance) {
  if (outputs.empty())
    fail("there is nothing to compare; mark the buffers that hold results with inout:");
  const auto [absolute, relative] = tolerance.value_or(Tolerance{});
  if (!std::isfinite(absolute + relative) || std::min(absolute, relative) < 0)
    fail("a tolerance must be finite, and at least 0");
  RunComparison result{first.run(launch, arguments), second.run(launch, arguments), {}, tolerance};
  for (const Output& output : outputs) {
    if (!result.is_equal()) break;
    const auto bytes_from = [&](const RunResult& run) {
      return ByteView(run.outcome.buffers[output.buffer]).substr(output.offset, output.size);
    };
    Difference difference = difference_of(bytes_from(result.first), bytes_from(result.second),
                                          output.element, tolerance);
    difference.argument = output.argument;
    difference.label = output.label;
    if (difference.differing != 0) result.difference = std::move(difference);
  }
  return result;
}

}  // namespace wavehone::driver
