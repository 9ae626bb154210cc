// gfx950's conversions of 32 values at once, to and from 6-bit floats.
#include <algorithm>

#include "emulator/handlers.h"
#include "emulator/operands.h"
#include "emulator/vector/operation.h"

namespace wavehone::emulator::vector {
namespace {

constexpr unsigned block_size = 32;

struct Conversion {
  std::string_view name;
  FloatFormat to;
  FloatFormat from;
  unsigned sources = 1;  ///< two sources are interleaved
};

constexpr std::array conversions = std::to_array<Conversion>({
    {"CVT_SCALEF32_2XPK16_FP6_F32", fp6, float32, 2},
    {"CVT_SCALEF32_2XPK16_BF6_F32", bf6, float32, 2},
    {"CVT_SCALEF32_PK32_FP6_F16", fp6, float16},
    {"CVT_SCALEF32_PK32_BF6_F16", bf6, float16},
    {"CVT_SCALEF32_PK32_FP6_BF16", fp6, bfloat16},
    {"CVT_SCALEF32_PK32_BF6_BF16", bf6, bfloat16},
    {"CVT_SCALEF32_PK32_F32_FP6", float32, fp6},
    {"CVT_SCALEF32_PK32_F32_BF6", float32, bf6},
    {"CVT_SCALEF32_PK32_F16_FP6", float16, fp6},
    {"CVT_SCALEF32_PK32_F16_BF6", float16, bf6},
    {"CVT_SCALEF32_PK32_BF16_FP6", bfloat16, fp6},
    {"CVT_SCALEF32_PK32_BF16_BF6", bfloat16, bf6},
});

/// The bits of a tuple from `first` on, of which the lowest `count` are valid.
std::uint64_t bits_at(const Wave& wave, Register tuple, unsigned lane, unsigned first,
                      unsigned count) {
  const std::uint64_t high = wave.vector(tuple, (first + count - 1) / 32)[lane];
  return (high << 32U | wave.vector(tuple, first / 32)[lane]) >> first % 32;
}

struct BlockConversion {
  void operator()(Wave& wave) const {
    for_each_lane(wave.exec(), [&](unsigned lane) { convert(wave, lane); });
  }

  void convert(Wave& wave, unsigned lane) const {
    const double scale = scale_of(scale_register ? wave.vector(*scale_register)[lane]
                                                 : uniform_value(wave, instruction, scale_slot));
    const FloatRules source_rules = conversion_rules(wave, row.from);
    const FloatRules result_rules = conversion_rules(wave, row.to);
    std::array<std::uint32_t, block_size + 1> dwords{};
    for (unsigned index = 0; index < block_size; ++index) {
      const Register source = instruction.operands[1 + index % row.sources].reg();
      const unsigned width = row.from.bits();
      const std::uint64_t bits = bits_at(wave, source, lane, index / row.sources * width, width);
      const double value = decode_float(bits, row.from, source_rules);
      const double scaled = row.to.bits() < width ? value / scale : value * scale;
      const unsigned first = index * row.to.bits();
      const std::uint64_t placed = encode_float(scaled, row.to, result_rules) << first % 32;
      dwords[first / 32] |= static_cast<std::uint32_t>(placed);
      dwords[first / 32 + 1] |= static_cast<std::uint32_t>(placed >> 32U);
    }
    const Register to = instruction.operands[0].reg();
    for (unsigned dword = 0; dword < to.dwords(); ++dword)
      wave.vector_to_write(to, dword)[lane] = dwords[dword];
  }

  ir::Instruction instruction;
  Conversion row;
  unsigned scale_slot;
  std::optional<Register> scale_register;  ///< if it is a VGPR
};

}  // namespace

Handler prepare_fp6_conversion(const ir::Instruction& instruction, std::string_view name) {
  const auto row = std::ranges::find(conversions, name, &Conversion::name);
  if (row == conversions.end()) return {};
  const auto is_vector = [&](unsigned slot) {
    return instruction.operands[slot].is_register() && instruction.operands[slot].reg().is_vector();
  };
  if (!is_vector(1) || !is_vector(row->sources)) fault("needs its values in VGPRs");
  BlockConversion conversion{instruction, *row, row->sources + 1};
  if (is_vector(conversion.scale_slot))
    conversion.scale_register = instruction.operands[conversion.scale_slot].reg();
  return conversion;
}

}  // namespace wavehone::emulator::vector
