// The steps around the Newton-Raphson iteration of a division.
//
// The manuals' pseudo-code does not divide as printed: `v_div_fmas` could never undo what
// `v_div_scale` did. These functions keep its cases, and take each factor from its purpose.
// Where tinygrad's tests record what RDNA3 hardware does (test/amd/hw), they follow that.
#include <cmath>
#include <limits>

#include "emulator/vector/operation.h"

namespace wavehone::emulator::vector {
namespace {

using enum Quirk;

int exponent_field(const Lane& in, Integer bits) {
  return static_cast<int>(bits >> in.format.fraction_bits & ones(in.format.exponent_bits));
}

int exponent_gap(const Lane& in) { return exponent_field(in, in.c) - exponent_field(in, in.b); }
double factor(const Lane& in) { return in.format == float64 ? 0x1p128 : 0x1p64; }

/// Scales `x`, which is the denominator `y` or the numerator `z`, so that no step of the iteration
/// meets a denormal. Sets the flag if that changes the quotient.
double scale(Lane& in) {
  const double denominator = in.y;
  const double numerator = in.z;
  if (numerator == 0 || denominator == 0) {
    in.flag = true;
    return -nan_from({});
  }
  const bool is_wide = in.format == float64;
  const auto is_tiny = [&](double value) {
    return std::abs(value) < std::ldexp(1.0, 1 - in.format.bias);
  };
  const double up = in.x * factor(in);
  const double down = in.x / factor(in);

  if (exponent_gap(in) >= (is_wide ? 768 : 96)) {
    in.flag = true;
    return in.x == denominator ? up : in.x;
  }
  if (is_tiny(denominator)) return up;
  // Hardware also scales a quotient that only the exponents suggest is denormal.
  in.flag = is_tiny(numerator / denominator) || exponent_gap(in) <= 1 - in.format.bias;
  if (is_tiny(1 / denominator)) return !in.flag || in.x == denominator ? down : in.x;
  if (in.flag) return in.x == numerator ? up : in.x;
  return exponent_field(in, in.c) <= (is_wide ? 53 : 23) ? up : in.x;
}

/// Avoids double rounding. `sum` is already rounded, and scaling it to a denormal rounds again,
/// which goes wrong only on a tie between two denormals. In that case, returns the neighbour of
/// `sum` on the side of the exact result.
double without_false_tie(const Lane& in, double sum) {
  const double half_step = std::numeric_limits<double>::denorm_min() * factor(in) / 2;
  if (std::abs(std::remainder(sum, 2 * half_step)) != half_step) return sum;
  const double below = fused_multiply_add(in.x, in.y, in.z, float64, Rounding::down);
  return below != sum ? below : fused_multiply_add(in.x, in.y, in.z, float64, Rounding::up);
}

/// The last step. The exponent of the quotient `z` shows which way it was scaled: hardware scales
/// up if the exponent exceeds the bias, and else down.
double multiply_add_and_unscale(Lane& in) {
  const double sum = in.fma(in.x, in.y, in.z);
  if (!in.flag) return sum;
  if (std::abs(in.z) >= 2) return in.product(sum, factor(in));
  if (in.format != float64) return sum / factor(in);
  const bool is_nearest = in.rules.rounding == Rounding::nearest_even;
  return in.product(is_nearest ? without_false_tie(in, sum) : sum, 1 / factor(in));
}

/// Replaces the quotient `x` where the iteration cannot give it.
double fix_up(Lane& in) {
  const double denominator = in.y;
  const double numerator = in.z;
  if (std::isnan(numerator)) return numerator;
  if (std::isnan(denominator)) return denominator;
  const bool is_infinite = denominator == 0 || std::isinf(numerator);
  const bool is_zero = numerator == 0 || std::isinf(denominator);
  if (is_infinite && is_zero) return -nan_from({});
  if (is_infinite || is_zero) return numerator / denominator;

  const double sign = std::signbit(numerator) == std::signbit(denominator) ? 1 : -1;
  // Products that underflow or overflow, so that the rounding mode decides the result.
  const double tiny = std::ldexp(1.0, -in.format.bias);
  if (exponent_gap(in) < -in.format.bias - static_cast<int>(in.format.fraction_bits))
    return in.product(sign * tiny, tiny);
  if (!std::isfinite(in.x)) return in.product(sign / tiny, 1 / tiny);
  return std::copysign(in.x, sign);
}

}  // namespace

std::span<const Operation> division_operations() {
  static const Operation rows[] = {
      {"DIV_SCALE_F32 DIV_SCALE_F64", ternary, scale, writes_mask},
      {"DIV_FMAS_F32 DIV_FMAS_F64",
       ternary,
       multiply_add_and_unscale,
       {reads_mask, keeps_denormal_sources}},
      {"DIV_FIXUP_F16 DIV_FIXUP_F32 DIV_FIXUP_F64", ternary, fix_up},
  };
  return rows;
}

}  // namespace wavehone::emulator::vector
