// How the matrix unit accumulates a dot product. The manuals do not say where it rounds.
#pragma once

#include <algorithm>
#include <span>

#include "emulator/matrix/shape.h"

namespace wavehone::emulator::matrix {

using Values = std::span<const double>;

/// `c` plus the products of `row` and `column`, ready to be rounded to the format of D.
using Accumulator = double (*)(const Shape& shape, Values row, Values column, double c);

/// The sum in a host double, which is exact for integers and cannot overflow for 32-bit floats.
double wide_sum(const Shape& shape, Values row, Values column, double c);

enum class Summation : std::uint8_t {
  wide,
  fused_float32,  ///< a chain of FMAs
  fused_float64,
  aligned,  ///< gfx942's steps in fixed point
};

Summation summation_for(const Shape& shape, const isa::Target& target);
Accumulator accumulator_for(Summation summation);

// The bits that an aligned step keeps below the leading bit of its largest term.
inline constexpr int product_bits = 24;
inline constexpr int total_bits = 31;

/// How many of `length` products an aligned step takes: 128 bits of each factor.
inline std::size_t aligned_step(const Shape& shape, std::size_t length) {
  return std::min<std::size_t>(128 / shape.a.bits, length);
}

}  // namespace wavehone::emulator::matrix
