// What the scalar ALU computes.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "emulator/bit_fields.h"
#include "emulator/wave.h"

namespace wavehone::emulator::scalar {

/// The sources in the order that assembly writes them.
struct Sources {
  const Wave& wave;
  unsigned bits = 32;  ///< width of the first source
  std::uint64_t a = 0;
  std::uint64_t b = 0;
  std::uint64_t c = 0;
  std::optional<Register> destination;

  /// The destination's old value.
  [[nodiscard]] std::uint64_t old() const { return wave.scalar(destination.value()); }
  [[nodiscard]] std::int64_t signed_a() const { return signed_field(a, bits); }
  [[nodiscard]] std::int64_t signed_b() const { return signed_field(b, bits); }
};

using Condition = bool (*)(const Sources&, std::uint64_t result);

struct Operation {
  std::string_view name;  ///< without "S_"; "_B" at its end stands for both "_B32" and "_B64"
  /// The destination takes the low bits. A comparison has no destination, and its result is SCC.
  std::uint64_t (*compute)(const Sources&) = nullptr;
  /// Computes SCC from the truncated result. Null if SCC is preserved.
  Condition condition = nullptr;
};

const Operation* find_integer_operation(std::string_view name);

using Compute = std::function<std::uint64_t(const Sources&)>;
/// Empty if `name` is not a float operation. Only the comparisons write SCC.
Compute find_float_operation(std::string_view name);

}  // namespace wavehone::emulator::scalar
