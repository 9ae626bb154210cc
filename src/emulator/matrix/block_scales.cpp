#include "emulator/matrix/block_scales.h"

#include <cmath>

#include "emulator/fault.h"
#include "emulator/operands.h"

namespace wavehone::emulator::matrix {
namespace {

using ir::Role;

constexpr Element unsigned_byte{.bits = 8, .is_signed = false};
constexpr unsigned usual_block = 32;

/// Each lane has one scale, in the byte that the factor's OP_SEL bits select.
MatrixOperand mfma_bytes(const Shape& shape, mc::Operand source, std::int64_t modifiers) {
  const unsigned byte = ((modifiers & modifier::op_sel) != 0 ? 1 : 0) +
                        ((modifiers & modifier::op_sel_hi) != 0 ? 2 : 0);
  // An inline constant gives the exponent of its float. LLVM decodes it to a field with those bits.
  if (source.is_field()) source = mc::Operand::field(source.number() >> float32.fraction_bits);
  if (source.is_register() && source.reg().is_scalar())
    fault("takes its scales from an SGPR, which is not modelled");
  MatrixOperand bytes{source, unsigned_byte};
  for (unsigned line = 0; line < shape.m; ++line) {
    for (unsigned block = 0; block < shape.k / usual_block; ++block)
      bytes.layout.push_back({.lane = block * shape.m + line, .item = byte});
  }
  return bytes;
}

}  // namespace

std::optional<BlockScales> BlockScales::of(const Shape& shape, const ir::Instruction& instruction,
                                           Side side) {
  const bool is_a = side == Side::a;
  const ir::Operand* const source = instruction.find(is_a ? Role::scale_src0 : Role::scale_src1);
  if (source == nullptr) return {};
  if (shape.family != Family::mfma) return of_wmma(shape, instruction, side, *source);
  BlockScales scales;
  scales.bytes_ = mfma_bytes(shape, *source,
                             instruction.field(is_a ? Role::src0_modifiers : Role::src1_modifiers));
  return scales;
}

// One lane has all scales of a line. Sixteen lines take either half of the wave.
std::optional<BlockScales> BlockScales::of_wmma(const Shape& shape,
                                                const ir::Instruction& instruction, Side side,
                                                const ir::Operand& source) {
  if (!source.is_register()) {
    if (constant_bits(source, mc::ValueType::int32) == 0) return {};  // stands for the scale 1
    fault("has a constant other than 0 as its scales, which is undefined");
  }
  // The last four fields are the halves of the wave for A and B, then the formats for A and B.
  const llvm::SmallVector<unsigned> fields = unnamed_fields(instruction);
  const std::size_t first = fields.size() - (side == Side::a ? 4 : 3);
  const unsigned half = fields[first] % 2;
  const unsigned format = fields[first + 2];
  const unsigned lines = side == Side::a ? shape.m : shape.n;
  if (format > static_cast<unsigned>(Format::e4m3))
    fault("names the scale format {}, which is reserved", format);
  if (half != 0 && lines > 16) fault("selects half of the wave for 32 scales, which is undefined");

  BlockScales scales;
  scales.format_ = static_cast<Format>(format);
  scales.bytes_ = {source, unsigned_byte};
  const bool has_short_blocks = operation_name(instruction).starts_with("V_WMMA_SCALE16");
  for (unsigned line = 0; line < lines; ++line) {
    for (unsigned block = 0; block < shape.k / (has_short_blocks ? 16 : usual_block); ++block)
      scales.bytes_.layout.push_back({.lane = 16 * half + line, .item = block});
  }
  return scales;
}

std::vector<double> BlockScales::read(const Wave& wave) const {
  const mc::Operand& source = bytes_.source;
  if (!source.is_register() || source.reg().is_vector()) return bytes_.read(wave);
  std::vector<double> uniform(bytes_.layout.size(),
                              value_of(wave.scalar(source.reg()), unsigned_byte));
  return uniform;
}

double BlockScales::factor_of(unsigned byte) const {
  switch (format_) {
    case Format::e5m3: return decode_float(byte, {5, 3, 15, Specials::all_ones});  // has no sign
    case Format::e4m3:
      if (byte >= fp8.sign_bit()) fault("has a negative scale, which is not modelled");
      return decode_float(byte, fp8);
    case Format::e8m0: break;
  }
  return byte == 255 ? nan_from({}) : std::ldexp(1.0, static_cast<int>(byte) - 127);
}

void BlockScales::apply(const Wave& wave, std::span<double> values) const {
  const std::vector<double> bytes = read(wave);
  const std::size_t block_size = values.size() / bytes.size();
  for (std::size_t block = 0; block < bytes.size(); ++block) {
    const double factor = factor_of(static_cast<unsigned>(bytes[block]));
    for (double& value : values.subspan(block * block_size, block_size)) value *= factor;
  }
}

}  // namespace wavehone::emulator::matrix
