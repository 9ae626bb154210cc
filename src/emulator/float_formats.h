// The GPU's float formats. A host double holds any of their values exactly, NaN payloads included.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "emulator/wave.h"

namespace wavehone::emulator {

/// Which bit patterns are not numbers.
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

/// `a + b`, with the last bit set if it is inexact, so that rounding it to 32 bits or fewer gives
/// what rounding the exact sum would. `rounding` decides only the sign of a zero.
double sticky_sum(double a, double b, Rounding rounding = Rounding::nearest_even);

/// `a * b + c` for rounding once to `format`, whose values or narrower ones the three must be.
double fused_multiply_add(double a, double b, double c, FloatFormat format, Rounding rounding);

/// The NaN that an operation on `sources` gives: the one with the largest bits, whatever their
/// order, or the positive quiet NaN if no source is one.
double nan_from(std::initializer_list<double> sources);

bool is_signalling(double value);

}  // namespace wavehone::emulator
