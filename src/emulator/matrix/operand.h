// Reads and writes a matrix operand as host doubles.
#pragma once

#include <span>
#include <vector>

#include "emulator/matrix/layout.h"

namespace wavehone::emulator::matrix {

/// The value of the element in the low bits of `bits`.
double value_of(std::uint64_t bits, const Element& element, const FloatRules& rules = {});

/// A host double holds every element exactly, integers too.
struct MatrixOperand {
  /// Returns the elements in the order of `layout`. A constant operand is broadcast.
  [[nodiscard]] std::vector<double> read(const Wave& wave, const FloatRules& rules = {}) const;

  /// Rounds floats and wraps integers. Bits that belong to no element are preserved.
  void write(Wave& wave, std::span<const double> values, const FloatRules& rules) const;

  mc::Operand source;
  Element element;
  std::vector<ElementPosition> layout;
  bool is_absolute = false;
  unsigned negated_items = 0;  ///< bit 0 for the even items, bit 1 for the odd ones
};

}  // namespace wavehone::emulator::matrix
