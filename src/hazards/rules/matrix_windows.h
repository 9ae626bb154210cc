// How long each use of an MFMA's registers must wait, by the MFMA's class and passes.
#pragma once

#include <cstdint>

#include "isa/opcode.h"
#include "isa/target.h"

namespace wavehone::hazards {

enum class MatrixUse : std::uint8_t {
  // Of its result.
  valu_read,
  memory_read,
  overwrite,
  factor,           ///< srcA or srcB of another MFMA
  overlapping_xdl,  ///< srcC, other than exactly that tuple, of an MFMA of this class
  overlapping_dgemm,
  overlapping_other,
  // Of its srcC.
  accumulator_overwrite,
};

unsigned matrix_wait_states(const isa::Matrix& producer, MatrixUse use, const isa::Target& target);

}  // namespace wavehone::hazards
