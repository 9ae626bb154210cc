// The GPU's float formats. A host double holds any of their values exactly, NaN payloads included.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "emulator/wave.h"

namespace wavehone::emulator {

/// How a format encodes infinities and NaNs.
enum class Specials : std::uint8_t {
  ieee,           ///< the largest exponent holds the infinities and the NaNs
  all_ones,       ///< no infinity; all ones after the sign is NaN
  negative_zero,  ///< no infinity; the pattern of -0 is NaN (FNUZ)
  none,
};

struct FloatFormat {
  unsigned exponent_bits = 0;
  unsigned fraction_bits = 0;
  int bias = 0;
  Specials specials = Specials::ieee;

  [[nodiscard]] constexpr unsigned bits() const { return 1 + exponent_bits + fraction_bits; }
  [[nodiscard]] constexpr std::uint64_t sign_bit() const {
    return std::uint64_t{1} << (exponent_bits + fraction_bits);
  }
  bool operator==(const FloatFormat&) const = default;
};

inline constexpr FloatFormat float64{11, 52, 1023};
inline constexpr FloatFormat float32{8, 23, 127};
inline constexpr FloatFormat float16{5, 10, 15};
inline constexpr FloatFormat bfloat16{8, 7, 127};
inline constexpr FloatFormat fp8{4, 3, 7, Specials::all_ones};
inline constexpr FloatFormat bf8{5, 2, 15};
inline constexpr FloatFormat fp8_fnuz{4, 3, 8, Specials::negative_zero};
inline constexpr FloatFormat bf8_fnuz{5, 2, 16, Specials::negative_zero};
inline constexpr FloatFormat fp6{2, 3, 1, Specials::none};
inline constexpr FloatFormat bf6{3, 2, 3, Specials::none};
inline constexpr FloatFormat fp4{2, 1, 1, Specials::none};

/// The value of the low bits of `bits`. `rules` may flush a denormal to zero.
double decode_float(std::uint64_t bits, FloatFormat format, const FloatRules& rules = {});

/// Rounds `value` to `format`. A NaN comes out quiet, or as the largest number if there is no NaN.
/// A number that is too large becomes infinity, or NaN in a format without one; it becomes the
/// largest number if the rounding says so, or `saturates_float16` for a format of at most 16 bits.
std::uint64_t encode_float(double value, FloatFormat format, const FloatRules& rules = {});

/// `a + b`, rounded to odd: the last bit is set if the sum is inexact, so a second rounding to 32
/// bits or fewer equals rounding the exact sum. `rounding` decides only the sign of a zero.
double add_round_to_odd(double a, double b, Rounding rounding = Rounding::nearest_even);

/// `a * b + c`, such that rounding the result to `format` rounds only once. All three sources must
/// be representable in `format`.
double fused_multiply_add(double a, double b, double c, FloatFormat format, Rounding rounding);

/// NaN propagation: returns the NaN among `sources` with the largest bits, quieted, or the positive
/// quiet NaN if no source is a NaN.
double nan_from(std::initializer_list<double> sources);

bool is_signalling(double value);

}  // namespace wavehone::emulator
