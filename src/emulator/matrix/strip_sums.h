// The summations of accumulate.h, for a strip of 16 columns at a time.
//
// Every element of a strip's row lies in its own lane of one register, so the loops over the
// columns vectorise without gathers.
#pragma once

#include <array>
#include <cstdint>

#include "emulator/host_simd.h"
#include "emulator/matrix/accumulate.h"

namespace wavehone::emulator::matrix {

inline constexpr unsigned strip_width = 16;
inline constexpr unsigned max_strip_rows = 32;
inline constexpr unsigned max_factor_items = 32;

/// The nonzero factors of gfx942's summation must lie between 2^-50 and 2^51, so that their
/// products are exact in a float. All other factors need only be finite.
inline constexpr int max_aligned_exponent = 50;
/// Below the exponent of any product, even when added to the largest exponent.
inline constexpr int zero_exponent = -400;

/// A or B, decoded in register order: item 0 of each lane, then item 1, and so on.
struct Factor {
  alignas(64) std::array<float, std::size_t{max_factor_items} * max_lanes> values;
  /// As the format stores them. Only for gfx942's summation.
  alignas(64) std::array<int, std::size_t{max_factor_items} * max_lanes> exponents;
};

struct Strip {
  const Factor& a;
  const Factor& b;
  const std::uint16_t* a_indices;  ///< into `a`, by row and then by k
  const std::uint16_t* b_indices;  ///< into `b` by k, for the first column
  unsigned rows;
  unsigned depth;
};

/// The bits of C before a summation, and of D after it.
using StripRow = std::array<std::uint32_t, strip_width>;
using StripSums = std::array<StripRow, max_strip_rows>;
using StripKernel = void (*)(const Strip&, StripSums&);

/// Null if there is no kernel for the shape.
StripKernel strip_kernel_for(const Shape& shape, Summation summation, HostSimd level);

}  // namespace wavehone::emulator::matrix
