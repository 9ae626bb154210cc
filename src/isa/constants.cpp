#include "isa/constants.h"

#include <bit>

#include <llvm/Support/MathExtras.h>

#include "mc/inline_constants.h"

namespace wavehone::isa {
namespace {

using mc::ValueType;

std::uint64_t cut_to(std::uint64_t bits, ValueType type) {
  return bits & (~std::uint64_t{0} >> (64 - mc::width_of(type)));
}

std::optional<std::uint32_t> index_of_only_bit(std::uint32_t value) {
  if (!std::has_single_bit(value)) return {};
  return static_cast<std::uint32_t>(std::countr_zero(value));
}

}  // namespace

std::optional<std::uint64_t> delivered_bits(mc::Operand constant, ValueType type) {
  if (type == ValueType::none) return {};
  if (constant.is_inline()) {
    if (type == ValueType::splat_float16) return {};
    // So a 16-bit integer source gets the low half of a 32-bit float, and a packed source gets one
    // 32-bit value, not a pair.
    const auto code = static_cast<unsigned>(constant.number());
    return cut_to(static_cast<std::uint64_t>(mc::inline_value(code, type)), type);
  }
  if (!constant.is_literal()) return {};
  const auto dword = static_cast<std::uint64_t>(constant.number());
  if (constant.is_long_literal()) return cut_to(dword, type);
  if (type == ValueType::float64) return dword << 32U;
  // Signed operations extend the sign, and unsigned ones do not.
  if (type == ValueType::int64 && dword >> 31U != 0) return {};
  return cut_to(dword, type);
}

std::optional<mc::Operand> inline_delivering(std::uint64_t bits, ValueType type) {
  // A float constant in a 16-bit integer source has no spelling that assembles back to it.
  const std::int64_t value =
      type == ValueType::int16 ? static_cast<std::int16_t>(bits) : static_cast<std::int64_t>(bits);
  const std::optional<unsigned> code = mc::inline_code(value, type);
  if (!code) return {};
  const mc::Operand constant = mc::Operand::inline_constant(*code);
  return delivered_bits(constant, type) == bits ? std::optional(constant) : std::nullopt;
}

std::optional<mc::Operand> literal_delivering(std::uint64_t bits, ValueType type) {
  const mc::Operand literal = mc::Operand::literal(
      static_cast<std::uint32_t>(type == ValueType::float64 ? bits >> 32U : bits));
  return delivered_bits(literal, type) == bits ? std::optional(literal) : std::nullopt;
}

std::optional<mc::Operand> constant_delivering(std::uint64_t bits, ValueType type) {
  const std::optional<mc::Operand> constant = inline_delivering(bits, type);
  return constant ? constant : literal_delivering(bits, type);
}

std::optional<mc::Operand> constant_written_as(std::int64_t number, const mc::OperandInfo& slot) {
  if (slot.type == ValueType::none) return {};
  const unsigned width = mc::width_of(slot.type);
  const auto fits = [&](unsigned bits) {
    return number >> (bits - 1) == -1 || number >> bits == 0;
  };
  if (width < 64 && !fits(32)) return {};
  if (slot.takes_inline && (width != 16 || fits(16) || slot.type == ValueType::int16)) {
    const std::int64_t value = width == 16 && fits(16) ? static_cast<std::int16_t>(number) : number;
    if (const auto code = mc::inline_code(value, slot.type))
      return mc::Operand::inline_constant(*code);
  }
  if (width == 64) return literal_delivering(static_cast<std::uint64_t>(number), slot.type);
  return mc::Operand::literal(static_cast<std::uint32_t>(number));
}

std::int64_t written_number(mc::Operand constant, ValueType type) {
  const std::int64_t number = constant.is_inline()
                                  ? mc::inline_value(static_cast<unsigned>(constant.number()), type)
                                  : constant.number();
  if (mc::width_of(type) < 64) return static_cast<std::int32_t>(number);
  const bool is_high_dword =
      constant.kind() == mc::Operand::Kind::literal && type == ValueType::float64;
  return is_high_dword ? number << 32U : number;
}

std::optional<std::uint32_t> changed(std::uint32_t constant, ConstantChange change) {
  switch (change) {
    case ConstantChange::none: break;
    case ConstantChange::negated: return -constant;
    case ConstantChange::complemented: return ~constant;
    case ConstantChange::reversed: return llvm::reverseBits(constant);
    case ConstantChange::index_of_set_bit: return index_of_only_bit(constant);
    case ConstantChange::index_of_clear_bit: return index_of_only_bit(~constant);
  }
  return constant;
}

}  // namespace wavehone::isa
