// Operations on the bits of host floats, without calls or tables, so that loops vectorise.
#pragma once

#include <bit>
#include <cstdint>

namespace wavehone::emulator::float_bits {

inline constexpr std::uint32_t sign = 0x80000000;
inline constexpr std::uint32_t infinity = 0x7f800000;
inline constexpr std::uint32_t least_normal = 0x00800000;
inline constexpr int bias = 127;

constexpr std::uint32_t bits_of(float value) { return std::bit_cast<std::uint32_t>(value); }
constexpr float float_of(std::uint32_t bits) { return std::bit_cast<float>(bits); }
constexpr int exponent_field(std::uint32_t bits) { return static_cast<int>(bits >> 23U & 0xffU); }
constexpr bool is_finite(std::uint32_t bits) { return (bits & infinity) != infinity; }
constexpr bool is_nan(std::uint32_t bits) { return (bits & ~sign) > infinity; }
constexpr bool is_denormal(std::uint32_t bits) { return (bits & ~sign) - 1 < least_normal - 1; }

/// For an `exponent` from -126 to 127.
constexpr float power_of_two(int exponent) {
  return float_of(static_cast<std::uint32_t>(exponent + bias) << 23U);
}

/// The difference between the biases of single and half precision, in a float's exponent field.
inline constexpr std::uint32_t half_rebias = 112U << 23U;

/// The single-precision bits of the half in the low 16 bits.
constexpr std::uint32_t widen_half(std::uint32_t half) {
  const std::uint32_t magnitude = (half & 0x7fffU) << 13U;
  const std::uint32_t normal = magnitude + half_rebias;
  const std::uint32_t denormal = bits_of(float_of(normal + least_normal) - 0x1p-14F);
  const std::uint32_t finite = magnitude < least_normal ? denormal : normal;
  return (half << 16U & sign) | (magnitude >= 31U << 23U ? normal + half_rebias : finite);
}

/// Rounds to the nearest half, with ties to even. `bits` is no NaN.
constexpr std::uint32_t narrow_to_half(std::uint32_t bits) {
  const std::uint32_t magnitude = bits & ~sign;
  const std::uint32_t normal = (magnitude - half_rebias + 0xfffU + (bits >> 13U & 1U)) >> 13U;
  // The last bit of 0.5 has the weight of the least denormal half, so the addition rounds there.
  const std::uint32_t denormal = bits_of(float_of(magnitude) + 0.5F) - bits_of(0.5F);
  const std::uint32_t finite = magnitude < bits_of(0x1p-14F) ? denormal : normal;
  return (bits & sign) >> 16U | (magnitude >= bits_of(0x1p16F) ? 0x7c00U : finite);
}

/// Rounds to the nearest bfloat16, with ties to even. `bits` is no NaN.
constexpr std::uint32_t narrow_to_bfloat(std::uint32_t bits) {
  return (bits + 0x7fffU + (bits >> 16U & 1U)) >> 16U;
}

}  // namespace wavehone::emulator::float_bits
