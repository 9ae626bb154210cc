#include "emulator/float_formats.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cfenv>
#include <cmath>

#include "emulator/bit_fields.h"

namespace wavehone::emulator {
namespace {

using Bits = std::uint64_t;

constexpr unsigned host_fraction = float64.fraction_bits;
constexpr Bits host_infinity = low_ones(float64.exponent_bits) << host_fraction;
constexpr Bits host_quiet_bit = Bits{1} << (host_fraction - 1);

constexpr Bits infinity_of(FloatFormat format) {
  return low_ones(format.exponent_bits) << format.fraction_bits;
}

constexpr Bits largest_of(FloatFormat format) {
  if (format.specials == Specials::ieee) return infinity_of(format) - 1;
  return format.sign_bit() - (format.specials == Specials::all_ones ? 2 : 1);
}

/// The encoding of an overflow: infinity if the format has one, else NaN, else the largest number.
constexpr Bits beyond_largest(FloatFormat format) {
  return largest_of(format) + (format.specials == Specials::none ? 0 : 1);
}

Bits encode_nan(Bits host, FloatFormat format) {
  if (format.specials != Specials::ieee) return beyond_largest(format);
  const Bits payload = (host | host_quiet_bit) & low_ones(host_fraction);
  return infinity_of(format) | payload >> (host_fraction - format.fraction_bits);
}

bool rounds_away(Rounding rounding, bool is_negative) {
  return rounding == (is_negative ? Rounding::down : Rounding::up);
}

/// Rounds a finite number to its exponent and fraction bits. The result may exceed the format's
/// largest number.
Bits round_magnitude(Bits host, FloatFormat format, Rounding rounding, bool is_negative) {
  const int host_exponent = static_cast<int>(host >> host_fraction);
  const Bits leading_one = host_exponent == 0 ? 0 : Bits{1} << host_fraction;
  const Bits significand = leading_one | (host & low_ones(host_fraction));
  const int exponent = std::max(host_exponent, 1) - float64.bias + format.bias;
  const auto denormal_shift = static_cast<unsigned>(std::max(1 - exponent, 0));
  const unsigned dropped = std::min(host_fraction - format.fraction_bits + denormal_shift, 63U);
  // The leading one adds 1 to the exponent, as does a carry out of the fraction.
  const Bits kept = (static_cast<Bits>(std::max(exponent, 1) - 1) << format.fraction_bits) +
                    (significand >> dropped);
  const Bits rest = significand & low_ones(dropped);
  if (rest == 0) return kept;
  const bool is_up = rounding == Rounding::nearest_even
                         ? rest + (kept & 1U) > Bits{1} << (dropped - 1)
                         : rounds_away(rounding, is_negative);
  return kept + (is_up ? 1 : 0);
}

Bits encode_finite(Bits host, FloatFormat format, const FloatRules& rules, bool is_negative) {
  const Bits magnitude = round_magnitude(host, format, rules.rounding, is_negative);
  if (magnitude >> format.fraction_bits == 0 && !rules.keeps_denormal_results) return 0;
  if (magnitude <= largest_of(format)) return magnitude;
  const bool saturates = rules.saturates_float16 && format.bits() <= 16;
  const bool overflows =
      rules.rounding == Rounding::nearest_even || rounds_away(rules.rounding, is_negative);
  return overflows && !saturates ? beyond_largest(format) : largest_of(format);
}

double host_multiply_add(double a, double b, double c, Rounding rounding) {
  if (rounding == Rounding::nearest_even) return std::fma(a, b, c);
  constexpr std::array host_modes = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  // Volatile, or the compiler could move the operation out from between the two calls.
  volatile double value = a;
  std::fesetround(host_modes.at(static_cast<std::size_t>(rounding)));
  value = std::fma(value, b, c);
  std::fesetround(FE_TONEAREST);
  return value;
}

}  // namespace

double decode_float(Bits bits, FloatFormat format, const FloatRules& rules) {
  const Bits sign = (bits & format.sign_bit()) != 0 ? float64.sign_bit() : 0;
  const Bits magnitude = bits & (format.sign_bit() - 1);
  const Bits fraction = bits & low_ones(format.fraction_bits);
  const Bits aligned = fraction << (host_fraction - format.fraction_bits);
  if (magnitude > largest_of(format)) {
    const Bits payload = format.specials == Specials::ieee ? aligned : host_quiet_bit;
    return std::bit_cast<double>(sign | host_infinity | payload);
  }
  if (magnitude != fraction) {
    const Bits exponent =
        (magnitude >> format.fraction_bits) + static_cast<Bits>(float64.bias - format.bias);
    return std::bit_cast<double>(sign | exponent << host_fraction | aligned);
  }
  if (fraction == 0 && sign != 0 && format.specials == Specials::negative_zero) return nan_from({});
  if (fraction == 0 || !rules.keeps_denormal_sources) return std::bit_cast<double>(sign);
  const double denormal = std::ldexp(static_cast<double>(fraction),
                                     1 - format.bias - static_cast<int>(format.fraction_bits));
  return sign != 0 ? -denormal : denormal;
}

Bits encode_float(double value, FloatFormat format, const FloatRules& rules) {
  const bool is_negative = std::signbit(value);
  const Bits host = std::bit_cast<Bits>(value) & ~float64.sign_bit();
  const Bits magnitude = host > host_infinity    ? encode_nan(host, format)
                         : host == host_infinity ? beyond_largest(format)
                                                 : encode_finite(host, format, rules, is_negative);
  if (magnitude == 0 && format.specials == Specials::negative_zero) return 0;
  return (is_negative ? format.sign_bit() : 0) | magnitude;
}

double add_round_to_odd(double a, double b, Rounding rounding) {
  const double sum = a + b;
  if (std::isnan(sum)) return nan_from({a, b});
  if (std::isinf(sum)) return sum;
  if (sum == 0) return rounding == Rounding::down ? -(-a - b) : sum;
  // Knuth's two-sum gives the rounding error of the addition.
  const double b_share = sum - a;
  const double lost = (a - (sum - b_share)) + (b - b_share);
  if (lost == 0) return sum;
  const bool is_too_large = (lost < 0) != (sum < 0);
  return std::bit_cast<double>((std::bit_cast<Bits>(sum) - (is_too_large ? 1 : 0)) | 1U);
}

double fused_multiply_add(double a, double b, double c, FloatFormat format, Rounding rounding) {
  // A product of two values of 32 bits is exact in a double.
  const double result = format == float64 ? host_multiply_add(a, b, c, rounding)
                                          : add_round_to_odd(a * b, c, rounding);
  return std::isnan(result) ? nan_from({a, b, c}) : result;
}

double nan_from(std::initializer_list<double> sources) {
  Bits chosen = host_infinity | host_quiet_bit;
  for (const double source : sources) {
    if (std::isnan(source)) chosen = std::max(chosen, std::bit_cast<Bits>(source) | host_quiet_bit);
  }
  return std::bit_cast<double>(chosen);
}

bool is_signalling(double value) {
  return std::isnan(value) && (std::bit_cast<Bits>(value) & host_quiet_bit) == 0;
}

}  // namespace wavehone::emulator
