// Scaled conversions of 8, 16 or 32 values in each lane, to and from floats of 4, 6 or 8 bits.
#include <algorithm>
#include <cmath>

#include "emulator/handlers.h"
#include "emulator/operands.h"
#include "emulator/vector/operation.h"
#include "support/text.h"

namespace wavehone::emulator::vector {
namespace {

constexpr unsigned max_block_size = 32;

struct Packing {
  std::string_view name;
  unsigned values = 0;
  unsigned sources = 1;  ///< two sources are interleaved
};

constexpr auto packings =
    std::to_array<Packing>({{"PK8", 8}, {"PK16", 16}, {"PK32", 32}, {"2XPK16", 32, 2}});

struct NamedFormat {
  std::string_view name;
  FloatFormat format;
};

constexpr auto formats = std::to_array<NamedFormat>({
    {"F32", float32},
    {"F16", float16},
    {"BF16", bfloat16},
    {"FP8", fp8},
    {"BF8", bf8},
    {"FP6", fp6},
    {"BF6", bf6},
    {"FP4", fp4},
});

/// The bits of a tuple from `first` on, of which the lowest `count` are valid.
std::uint64_t bits_at(const Wave& wave, Register tuple, unsigned lane, unsigned first,
                      unsigned count) {
  const std::uint64_t high = wave.vector(tuple, (first + count - 1) / 32)[lane];
  return (high << 32U | wave.vector(tuple, first / 32)[lane]) >> first % 32;
}

struct BlockConversion {
  void operator()(Wave& wave) const {
    Lanes scales;
    const ir::Operand& source = instruction.operands[packing.sources + 1];
    if (source.is_register() && source.reg().is_vector()) {
      scales = wave.vector(source.reg());
    } else {
      scales.fill(
          static_cast<std::uint32_t>(uniform_value(wave, instruction, packing.sources + 1)));
    }
    for_each_lane(wave.exec(), [&](unsigned lane) {
      convert(wave, lane,
              scale_of(has_byte_scale ? byte_scale(scales, lane) << 23U : scales[lane]));
    });
  }

  /// The manual's tables take the scale from another byte and lane than its pseudo-code does. So
  /// this stops unless all of the bytes that either may mean are equal.
  [[nodiscard]] std::uint32_t byte_scale(const Lanes& scales, unsigned lane) const {
    const std::uint32_t scale = scales[lane] & 0xffU;
    const bool is_low_byte = from.bits() == 8 && unnamed_fields(instruction).front() == 0;
    const bool is_settled =
        is_low_byte ? (scales[lane % 16] & 0xffU) == scale
                    : scales[lane] == scale * 0x01010101U && scales[lane ^ 16U] == scales[lane];
    if (!is_settled) fault_in_lane(lane, "selects among different scales, which is not modelled");
    return scale;
  }

  void convert(Wave& wave, unsigned lane, double scale) const {
    const FloatRules source_rules = conversion_rules(wave, from);
    const FloatRules result_rules = conversion_rules(wave, to);
    std::array<std::uint32_t, max_block_size + 1> dwords{};
    for (unsigned index = 0; index < packing.values; ++index) {
      const Register source = instruction.operands[1 + index % packing.sources].reg();
      const unsigned width = from.bits();
      const std::uint64_t bits =
          bits_at(wave, source, lane, index / packing.sources * width, width);
      double value = decode_float(bits, from, source_rules);
      // FP16_OVFL leaves BF8 no infinity, but a scaled conversion does not saturate one.
      if (std::isinf(value) && to == bf8 && result_rules.saturates_float16) value = nan_from({});
      const double scaled = to.bits() < width ? value / scale : value * scale;
      const unsigned first = index * to.bits();
      const std::uint64_t placed = encode_float(scaled, to, result_rules) << first % 32;
      dwords[first / 32] |= static_cast<std::uint32_t>(placed);
      dwords[first / 32 + 1] |= static_cast<std::uint32_t>(placed >> 32U);
    }
    const Register result = instruction.operands[0].reg();
    for (unsigned dword = 0; dword < result.dwords(); ++dword)
      wave.vector_to_write(result, dword)[lane] = dwords[dword];
  }

  ir::Instruction instruction;
  Packing packing;
  FloatFormat to;
  FloatFormat from;
  bool has_byte_scale = false;  ///< an exponent alone, not a float
};

}  // namespace

// The names read "CVT_SCALEF32_PK8_FP8_F32" or "CVT_SCALE_PK16_F16_FP6".
Handler prepare_block_conversion(const ir::Instruction& instruction, std::string_view name) {
  if (!name.starts_with("CVT_SCALE")) return {};
  const std::vector<std::string_view> words = split(name, '_');
  if (words.size() != 5) return {};
  const auto* const packing = std::ranges::find(packings, words[2], &Packing::name);
  const auto* const to = std::ranges::find(formats, words[3], &NamedFormat::name);
  const auto* const from = std::ranges::find(formats, words[4], &NamedFormat::name);
  if (packing == packings.end() || to == formats.end() || from == formats.end()) return {};
  const auto is_vector = [&](unsigned slot) {
    return instruction.operands[slot].is_register() && instruction.operands[slot].reg().is_vector();
  };
  if (!is_vector(1) || !is_vector(packing->sources)) fault("needs its values in VGPRs");
  return BlockConversion{instruction, *packing, to->format, from->format, words[1] == "SCALE"};
}

}  // namespace wavehone::emulator::vector
