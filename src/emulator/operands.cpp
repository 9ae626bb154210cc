#include "emulator/operands.h"

#include <array>

#include "emulator/bit_fields.h"
#include "emulator/fault.h"
#include "isa/names.h"

namespace wavehone::emulator {
namespace {

using mc::ValueType;

struct FloatConstant {
  std::uint16_t half;
  std::uint16_t bfloat;
  std::uint32_t single;
  std::uint64_t wide;
};

constexpr std::int64_t first_float_code = 240;
constexpr std::array float_constants = std::to_array<FloatConstant>({
    {0x3800, 0x3f00, 0x3f000000, 0x3fe0000000000000},  // 0.5
    {0xb800, 0xbf00, 0xbf000000, 0xbfe0000000000000},
    {0x3c00, 0x3f80, 0x3f800000, 0x3ff0000000000000},  // 1
    {0xbc00, 0xbf80, 0xbf800000, 0xbff0000000000000},
    {0x4000, 0x4000, 0x40000000, 0x4000000000000000},  // 2
    {0xc000, 0xc000, 0xc0000000, 0xc000000000000000},
    {0x4400, 0x4080, 0x40800000, 0x4010000000000000},  // 4
    {0xc400, 0xc080, 0xc0800000, 0xc010000000000000},
    {0x3118, 0x3e22, 0x3e22f983, 0x3fc45f306dc9c882},  // 1 / 2 pi
});

std::uint64_t float_bits(const FloatConstant& constant, ValueType type) {
  switch (type) {
    case ValueType::float16:
    case ValueType::packed_float16:
    case ValueType::splat_float16: return constant.half;
    case ValueType::bfloat16:
    case ValueType::packed_bfloat16: return constant.bfloat;
    case ValueType::int64:
    case ValueType::float64: return constant.wide;
    default: return constant.single;
  }
}

}  // namespace

std::string_view operation_name(const ir::Instruction& instruction) {
  return isa::operation_of(instruction.opcode->name);
}

std::uint64_t constant_bits(const mc::Operand& constant, ValueType type) {
  const std::int64_t number = constant.number();
  if (constant.is_long_literal()) return static_cast<std::uint64_t>(number);
  if (constant.is_literal())
    return static_cast<std::uint64_t>(number) << (type == ValueType::float64 ? 32U : 0U);
  if (number >= first_float_code)
    return float_bits(float_constants.at(static_cast<std::size_t>(number - first_float_code)),
                      type);
  // The codes 128 to 192 stand for 0 to 64, and 193 to 208 for -1 to -16.
  const auto integer = static_cast<std::uint64_t>(number <= 192 ? number - 128 : 192 - number);
  const bool is_wide = type == ValueType::int64 || type == ValueType::float64;
  return is_wide ? integer : static_cast<std::uint32_t>(integer);
}

std::uint64_t signed_constant_bits(const mc::Operand& constant) {
  const std::uint64_t bits = constant_bits(constant, ValueType::int64);
  const bool is_dword = constant.is_literal() && !constant.is_long_literal();
  return is_dword ? static_cast<std::uint64_t>(signed_field(bits, 32)) : bits;
}

llvm::SmallVector<unsigned> unnamed_fields(const ir::Instruction& instruction) {
  llvm::SmallVector<unsigned> values;
  for (unsigned slot = 0; slot < instruction.opcode->slots.size(); ++slot) {
    const ir::Operand& operand = instruction.operands[slot];
    if (instruction.opcode->slots[slot].role == ir::Role::other && operand.is_field())
      values.push_back(static_cast<unsigned>(operand.number()));
  }
  return values;
}

std::uint64_t uniform_value(const Wave& wave, const ir::Instruction& instruction, unsigned slot) {
  const ir::Operand& operand = instruction.operands[slot];
  if (operand.is_constant()) return constant_bits(operand, instruction.opcode->slots[slot].type);
  if (operand.is_field()) return static_cast<std::uint64_t>(operand.number());
  if (!operand.is_register() || !operand.reg().is_scalar())
    fault("has an operand that is not modelled");
  return wave.scalar(operand.reg());
}

}  // namespace wavehone::emulator
