// The register layouts of matrix operands.
#pragma once

#include "emulator/matrix/shape.h"

namespace wavehone::emulator::matrix {

/// A lane's share of a tuple is an array of items, packed from bit 0 of the first register.
struct ElementPosition {
  unsigned lane = 0;
  unsigned item = 0;
};

/// `k` counts the elements that are stored.
ElementPosition position_in_a(const Shape& shape, unsigned block, unsigned row, unsigned k);
ElementPosition position_in_b(const Shape& shape, unsigned block, unsigned column, unsigned k);
/// C has the layout of D. On gfx11 a 16-bit result is the low half of its register.
ElementPosition position_in_d(const Shape& shape, unsigned block, unsigned row, unsigned column);

/// The lane that an MFMA with this BLGP reads B from, in place of `lane`.
unsigned permuted_lane(unsigned lane, unsigned blgp);

}  // namespace wavehone::emulator::matrix
