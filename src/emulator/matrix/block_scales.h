// The scales of a block-scaled product: one byte for each block of a row of A or a column of B.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "emulator/matrix/operand.h"

namespace wavehone::emulator::matrix {

enum class Side : std::uint8_t { a, b };

class BlockScales {
 public:
  /// Nothing if the instruction has no scales.
  static std::optional<BlockScales> of(const Shape& shape, const ir::Instruction& instruction,
                                       Side side);

  /// The bytes as they are stored, by line and then by block.
  [[nodiscard]] std::vector<double> read(const Wave& wave) const;
  /// Scales the elements of A or B, which are ordered likewise.
  void apply(const Wave& wave, std::span<double> values) const;

 private:
  /// By the codes of gfx1250's fields.
  enum class Format : std::uint8_t { e8m0, e5m3, e4m3 };

  static std::optional<BlockScales> of_wmma(const Shape& shape, const ir::Instruction& instruction,
                                            Side side, const ir::Operand& source);
  [[nodiscard]] double factor_of(unsigned byte) const;

  MatrixOperand bytes_;
  Format format_ = Format::e8m0;
};

}  // namespace wavehone::emulator::matrix
