// How the matrix unit accumulates a dot product. The manuals do not say where it rounds.
#pragma once

#include <span>

#include "emulator/matrix/shape.h"

namespace wavehone::emulator::matrix {

using Values = std::span<const double>;

/// `c` plus the products of `row` and `column`, ready to be rounded to the format of D.
using Accumulator = double (*)(const Shape& shape, Values row, Values column, double c);

/// The sum in a host double, which is exact for integers and cannot overflow for 32-bit floats.
double wide_sum(const Shape& shape, Values row, Values column, double c);

Accumulator accumulator_for(const Shape& shape, const isa::Target& target);

}  // namespace wavehone::emulator::matrix
