// The matrix unit's fast path: dense products with 32-bit results, in strips of 16 columns.
#pragma once

#include <optional>

#include "emulator/fast_path.h"
#include "emulator/matrix/accumulate.h"
#include "emulator/matrix/operand.h"

namespace wavehone::emulator::matrix {

inline constexpr unsigned scale_block = 32;  ///< elements that share one of an MFMA's scales

/// What MODE and the scale operands say for one execution.
struct Conditions {
  FloatRules factor_rules;
  FloatRules sum_rules;
  Values a_scales;  ///< biased exponents, or empty
  Values b_scales;
};

/// Like `FastPath`. Never saturates.
using BlockedProduct = std::function<bool(Wave&, const Conditions&)>;

struct Operands {
  const MatrixOperand& a;
  const MatrixOperand& b;
  const MatrixOperand& c;
  const MatrixOperand& d;
};

/// Empty for a shape or a modifier that the fast path does not handle.
BlockedProduct prepare_blocked(const Shape& shape, const Operands& operands, Summation summation,
                               HostSimd level);

}  // namespace wavehone::emulator::matrix
