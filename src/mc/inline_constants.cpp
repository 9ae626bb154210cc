#include "mc/inline_constants.h"

#include <array>
#include <numeric>

namespace wavehone::mc {
namespace {

constexpr unsigned code_of_zero = 128;
constexpr unsigned code_of_64 = 192;
constexpr unsigned code_of_minus_16 = 208;
constexpr unsigned first_float_code = 240;

struct Float {
  std::uint16_t f16;
  std::uint16_t bf16;
  std::uint32_t f32;
  std::uint64_t f64;
};

constexpr std::array floats = std::to_array<Float>({
    {0x3800, 0x3f00, 0x3f000000, 0x3fe0000000000000},  //  0.5
    {0xb800, 0xbf00, 0xbf000000, 0xbfe0000000000000},  // -0.5
    {0x3c00, 0x3f80, 0x3f800000, 0x3ff0000000000000},  //  1
    {0xbc00, 0xbf80, 0xbf800000, 0xbff0000000000000},  // -1
    {0x4000, 0x4000, 0x40000000, 0x4000000000000000},  //  2
    {0xc000, 0xc000, 0xc0000000, 0xc000000000000000},  // -2
    {0x4400, 0x4080, 0x40800000, 0x4010000000000000},  //  4
    {0xc400, 0xc080, 0xc0800000, 0xc010000000000000},  // -4
    {0x3118, 0x3e22, 0x3e22f983, 0x3fc45f306dc9c882},  //  1 / (2 pi)
});

constexpr auto codes = [] {
  constexpr std::size_t integers = code_of_minus_16 - code_of_zero + 1;
  std::array<unsigned, integers + floats.size()> all{};
  std::iota(all.begin(), all.begin() + integers, code_of_zero);
  std::iota(all.begin() + integers, all.end(), first_float_code);
  return all;
}();

}  // namespace

std::span<const unsigned> inline_codes() { return codes; }

bool is_inline_integer(unsigned code) { return code <= code_of_minus_16; }

std::int64_t inline_value(unsigned code, ValueType type) {
  if (code <= code_of_64) return code - code_of_zero;
  if (code <= code_of_minus_16) return -std::int64_t{code - code_of_64};
  const Float& value = floats.at(code - first_float_code);
  switch (type) {
    case ValueType::float16:
    case ValueType::packed_float16:
    case ValueType::splat_float16: return value.f16;
    case ValueType::bfloat16:
    case ValueType::packed_bfloat16: return value.bf16;
    case ValueType::int64:
    case ValueType::float64: return static_cast<std::int64_t>(value.f64);
    default: return value.f32;
  }
}

std::optional<unsigned> inline_code(std::int64_t value, ValueType type) {
  // A 16-bit integer source is written with the 32-bit float patterns.
  const unsigned width = type == ValueType::int16 ? 32 : width_of(type);
  const auto extended = [&](std::int64_t bits) { return bits << (64 - width) >> (64 - width); };
  value = extended(value);
  if (value >= 0 && value <= 64) return code_of_zero + static_cast<unsigned>(value);
  if (value < 0 && value >= -16) return code_of_64 + static_cast<unsigned>(-value);
  for (unsigned code = first_float_code; code < first_float_code + floats.size(); ++code) {
    if (extended(inline_value(code, type)) == value) return code;
  }
  return {};
}

unsigned width_of(ValueType type) {
  switch (type) {
    case ValueType::int16:
    case ValueType::float16:
    case ValueType::bfloat16: return 16;
    case ValueType::int64:
    case ValueType::float64: return 64;
    default: return 32;
  }
}

}  // namespace wavehone::mc
