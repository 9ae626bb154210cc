// The dimensions and element types of a matrix instruction, parsed from its name.
#pragma once

#include <optional>

#include "emulator/float_formats.h"
#include "ir/instruction.h"

namespace wavehone::emulator::matrix {

/// Each family has its own register layouts.
enum class Family : std::uint8_t { mfma, wmma_gfx11, wmma_gfx12, wmma_gfx1250 };

struct Element {
  unsigned bits = 0;
  std::optional<FloatFormat> format;  ///< nothing for an integer
  bool is_signed = true;
  unsigned ignored_bits = 0;  ///< at the low end
};

/// For each block, D (m by n) = A (m by k) * B (k by n) + C.
///
/// On gfx11 each group of 16 lanes works alone, on its own copy of A and B, and computes every
/// second or fourth row. Such a group is a block here.
struct Shape {
  Family family = Family::mfma;
  unsigned lanes = 0;
  unsigned blocks = 0;
  unsigned m = 0;
  unsigned n = 0;
  unsigned k = 0;
  Element a;
  Element b;
  Element c;
  Element d;
  bool is_sparse = false;          ///< A holds two of every four elements of a row
  bool has_format_fields = false;  ///< two fields name the formats of A and B

  /// How many elements of a row of A the registers hold.
  [[nodiscard]] unsigned stored_k() const { return is_sparse ? k / 2 : k; }
};

/// Returns nothing if `instruction` is not a known matrix multiplication.
std::optional<Shape> shape_of(const ir::Instruction& instruction, const isa::Target& target);

}  // namespace wavehone::emulator::matrix
