#include "emulator/matrix/accumulate.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace wavehone::emulator::matrix {
namespace {

template <typename Float>
double fused_chain(const Shape& /*shape*/, Values row, Values column, double c) {
  auto sum = static_cast<Float>(c);
  for (std::size_t k = 0; k < row.size(); ++k) {
    sum = std::fma(static_cast<Float>(row[k]), static_cast<Float>(column[k]), sum);
  }
  return sum;
}

double power_of_two(int exponent) {
  return std::bit_cast<double>(static_cast<std::uint64_t>(exponent + float64.bias)
                               << float64.fraction_bits);
}

/// Below the exponent of any product, and far from the end of a double's range.
constexpr int exponent_of_zero = -400;

/// The exponent as `format` stores it: a denormal is not normalised.
int exponent_of(double value, const FloatFormat& format) {
  const auto field = std::bit_cast<std::uint64_t>(std::abs(value)) >> float64.fraction_bits;
  if (field == 0) return exponent_of_zero;
  return std::max(static_cast<int>(field) - float64.bias, 1 - format.bias);
}

/// Rounds down to a multiple of 2^exponent.
double round_down(double value, int exponent) {
  return std::floor(value * power_of_two(-exponent)) * power_of_two(exponent);
}

/// An unnormalised sum: `exponent` is the exponent of the largest term.
struct UnnormalisedSum {
  double value = 0;
  int exponent = 2 * exponent_of_zero;
};

/// Adds every `stride`th product, starting at `first`. Each product is truncated toward zero.
UnnormalisedSum add_products(const Shape& shape, Values row, Values column, std::size_t first,
                             std::size_t stride) {
  UnnormalisedSum sum;
  for (std::size_t k = first; k < row.size(); k += stride) {
    const int exponent =
        exponent_of(row[k], *shape.a.format) + exponent_of(column[k], *shape.b.format);
    sum.exponent = std::max(sum.exponent, exponent);
  }
  const double scale = power_of_two(product_bits - sum.exponent);
  std::int64_t total = 0;
  for (std::size_t k = first; k < row.size(); k += stride) {
    total += static_cast<std::int64_t>(row[k] * column[k] * scale);
  }
  sum.value = static_cast<double>(total) / scale;
  return sum;
}

/// The even and the odd products of 8-bit floats are added separately.
UnnormalisedSum add_interleaved_products(const Shape& shape, Values row, Values column) {
  const UnnormalisedSum even = add_products(shape, row, column, 0, 2);
  const UnnormalisedSum odd = add_products(shape, row, column, 1, 2);
  const int exponent = std::max(even.exponent, odd.exponent);
  return {round_down(even.value, exponent - product_bits) +
              round_down(odd.value, exponent - product_bits),
          exponent};
}

/// gfx942 takes 128 bits of each factor at a time, adds their products in fixed point, aligns the
/// total and C by rounding both down, and rounds their sum to nearest.
double aligned_sum(const Shape& shape, Values row, Values column, double c) {
  // Infinities and NaNs have no place in fixed point.
  if (const double wide = wide_sum(shape, row, column, c); !std::isfinite(wide)) return wide;
  const std::size_t step = aligned_step(shape, row.size());
  for (std::size_t k = 0; k < row.size() && std::isfinite(c); k += step) {
    const Values left = row.subspan(k, step);
    const Values right = column.subspan(k, step);
    const UnnormalisedSum products = shape.a.bits == 8
                                         ? add_interleaved_products(shape, left, right)
                                         : add_products(shape, left, right, 0, 1);
    const int c_exponent = exponent_of(c, float32);
    const int exponent = std::max(products.exponent, c_exponent);
    if (shape.a.bits == 8 && c_exponent < exponent - product_bits - 1) c = 0;
    c = static_cast<float>(round_down(products.value, exponent - total_bits) +
                           round_down(c, exponent - product_bits));
  }
  return c;
}

}  // namespace

double wide_sum(const Shape& /*shape*/, Values row, Values column, double c) {
  for (std::size_t k = 0; k < row.size(); ++k) c += row[k] * column[k];
  return c;
}

Summation summation_for(const Shape& shape, const isa::Target& target) {
  if (!shape.a.format) return Summation::wide;
  if (shape.a.format == float64) return Summation::fused_float64;
  if (shape.a.format == float32 && shape.a.ignored_bits == 0) return Summation::fused_float32;
  return target.is(isa::Architecture::gfx942) ? Summation::aligned : Summation::wide;
}

Accumulator accumulator_for(Summation summation) {
  switch (summation) {
    case Summation::fused_float32: return fused_chain<float>;
    case Summation::fused_float64: return fused_chain<double>;
    case Summation::aligned: return aligned_sum;
    case Summation::wide: break;
  }
  return wide_sum;
}

}  // namespace wavehone::emulator::matrix
