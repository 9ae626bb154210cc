#include "emulator/matrix/strip_sums.h"

#include <algorithm>
#include <cmath>
#include <type_traits>

#include "emulator/float_bits.h"

namespace wavehone::emulator::matrix {
namespace {

using float_bits::bits_of;
using float_bits::float_of;
using float_bits::power_of_two;
using U32 = std::uint32_t;

/// Adds the products in the order of k: to a double, to a float by FMAs, or to an integer.
template <typename Sum>
[[gnu::always_inline]] inline void sum_in_order(const Strip& strip, StripSums& __restrict sums) {
  constexpr bool is_integer = std::is_integral_v<Sum>;
  constexpr unsigned height = 4;  // independent rows hide the latency of an addition
  for (std::size_t first = 0; first < strip.rows; first += height) {
    std::array<std::array<Sum, strip_width>, height> block;
    for (std::size_t row = 0; row < height; ++row) {
      for (std::size_t column = 0; column < strip_width; ++column) {
        const U32 c = sums[first + row][column];
        block[row][column] = is_integer ? static_cast<Sum>(c) : static_cast<Sum>(float_of(c));
      }
    }
    for (std::size_t k = 0; k < strip.depth; ++k) {
      const float* b = &strip.b.values[strip.b_indices[k]];
#pragma GCC unroll 4
      for (std::size_t row = 0; row < height; ++row) {
        const float a = strip.a.values[strip.a_indices[(first + row) * strip.depth + k]];
#pragma GCC unroll 1
        for (std::size_t column = 0; column < strip_width; ++column) {
          Sum& sum = block[row][column];
          if constexpr (is_integer) {
            sum += static_cast<Sum>(static_cast<int>(a * b[column]));
          } else if constexpr (std::is_same_v<Sum, float>) {
            sum = std::fma(a, b[column], sum);
          } else {
            sum += double{a} * b[column];
          }
        }
      }
    }
    for (std::size_t row = 0; row < height; ++row) {
      for (std::size_t column = 0; column < strip_width; ++column) {
        const Sum sum = block[row][column];
        sums[first + row][column] =
            is_integer ? static_cast<U32>(sum) : bits_of(static_cast<float>(sum));
      }
    }
  }
}

constexpr int least_exponent = -2 * max_aligned_exponent;  ///< of a nonzero product

/// The value `total * 2^(exponent - product_bits)`.
struct FixedPoint {
  int total;
  int exponent;
};

/// Divides by 2^count, and rounds down.
int shifted_down(int value, int count) { return value >> std::min(count, 31); }

/// The factors of one step: part of a row of A, and of each column of the strip.
template <unsigned length>
struct StepFactors {
  /// Adds every `stride`th product, starting at `first`. Each product is truncated toward zero.
  template <unsigned first, unsigned stride>
  [[nodiscard, gnu::always_inline]] FixedPoint add_products(std::size_t column) const {
    FixedPoint sum{0, 2 * zero_exponent};
#pragma GCC unroll 16
    for (unsigned k = first; k < length; k += stride) {
      const int exponent = a_exponents[k] + b_exponents[k][column];
      sum.exponent = exponent > sum.exponent ? exponent : sum.exponent;
    }
    const float scale = power_of_two(product_bits - std::max(sum.exponent, int{least_exponent}));
#pragma GCC unroll 16
    for (unsigned k = first; k < length; k += stride)
      sum.total += static_cast<int>(a[k] * b[k][column] * scale);
    return sum;
  }

  alignas(64) std::array<std::array<float, strip_width>, length> b;
  alignas(64) std::array<std::array<int, strip_width>, length> b_exponents;
  std::array<float, length> a;
  std::array<int, length> a_exponents;
};

/// Aligns the products' total and C, and rounds their sum to nearest.
template <bool drops_small_c>
[[gnu::always_inline]] inline U32 add_aligned(FixedPoint products, U32 c) {
  const int field = float_bits::exponent_field(c);
  const int c_exponent = std::max(field, 1) - float_bits::bias;
  const int exponent = std::max(products.exponent, c_exponent);
  const auto magnitude = static_cast<int>((c & 0x7fffffU) | (field != 0 ? 0x800000U : 0));
  const int significand = (c & float_bits::sign) != 0 ? -magnitude : magnitude;
  const bool is_dropped = drops_small_c && exponent - c_exponent > product_bits + 1;
  const int aligned_c = is_dropped ? 0 : shifted_down(2 * significand, exponent - c_exponent);

  // The sum has up to 37 bits. It is split into two exact floats, whose addition rounds it once.
  constexpr int extra_bits = total_bits - product_bits;
  const int gap = exponent - products.exponent;
  const int whole = aligned_c + shifted_down(products.total, gap);
  const int extra = shifted_down(products.total, std::max(gap - extra_bits, 0))
                    << std::max(extra_bits - gap, 0);
  const int low = (whole & 0xff) << extra_bits | (extra & ((1 << extra_bits) - 1));
  const float sum =
      static_cast<float>(whole & ~0xff) + static_cast<float>(low) * power_of_two(-extra_bits);

  const float scale = power_of_two(std::max(exponent, int{least_exponent}) - product_bits);
  const bool keeps_c = products.exponent < least_exponent || !float_bits::is_finite(c);
  return bits_of(keeps_c ? float_of(c) + 0.0F : sum * scale);
}

/// gfx942's summation, in steps of `length` products.
template <unsigned length>
[[gnu::always_inline]] inline void sum_aligned(const Strip& strip, StripSums& __restrict sums) {
  constexpr bool has_bytes = length == 16;
  StepFactors<length> factors;
  for (std::size_t first = 0; first < strip.depth; first += length) {
    for (std::size_t k = 0; k < length; ++k) {
      const std::size_t index = strip.b_indices[first + k];
      std::copy_n(&strip.b.values[index], strip_width, factors.b[k].begin());
      std::copy_n(&strip.b.exponents[index], strip_width, factors.b_exponents[k].begin());
    }
    for (std::size_t row = 0; row < strip.rows; ++row) {
#pragma GCC unroll 16
      for (std::size_t k = 0; k < length; ++k) {
        const std::size_t index = strip.a_indices[row * strip.depth + first + k];
        factors.a[k] = strip.a.values[index];
        factors.a_exponents[k] = strip.a.exponents[index];
      }
#pragma GCC unroll 1
      for (std::size_t column = 0; column < strip_width; ++column) {
        FixedPoint products = factors.template add_products<0, has_bytes ? 2 : 1>(column);
        if constexpr (has_bytes) {
          const FixedPoint odd = factors.template add_products<1, 2>(column);
          const int exponent = std::max(products.exponent, odd.exponent);
          products = {shifted_down(products.total, exponent - products.exponent) +
                          shifted_down(odd.total, exponent - odd.exponent),
                      exponent};
        }
        sums[row][column] = add_aligned<has_bytes>(products, sums[row][column]);
      }
    }
  }
}

}  // namespace

StripKernel strip_kernel_for(const Shape& shape, Summation summation, HostSimd level) {
  if (shape.m % 4 != 0 || shape.m > max_strip_rows) return nullptr;
  if (!shape.a.format) return Multiversioned<&sum_in_order<U32>>::select(level);
  switch (summation) {
    case Summation::wide: return Multiversioned<&sum_in_order<double>>::select(level);
    case Summation::fused_float32: return Multiversioned<&sum_in_order<float>>::select(level);
    case Summation::fused_float64: return nullptr;
    case Summation::aligned: break;
  }
  switch (aligned_step(shape, shape.k)) {
    case 4: return Multiversioned<&sum_aligned<4>>::select(level);
    case 8: return Multiversioned<&sum_aligned<8>>::select(level);
    case 16: return Multiversioned<&sum_aligned<16>>::select(level);
    default: return nullptr;
  }
}

}  // namespace wavehone::emulator::matrix
