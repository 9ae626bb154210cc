#include "emulator/matrix/operand.h"

#include <cmath>

#include "emulator/bit_fields.h"
#include "emulator/fault.h"
#include "emulator/operands.h"

namespace wavehone::emulator::matrix {
namespace {

mc::ValueType constant_type(const Element& element) {
  if (element.format == float64) return mc::ValueType::float64;
  if (element.format == float16) return mc::ValueType::float16;
  return element.format == bfloat16 ? mc::ValueType::bfloat16 : mc::ValueType::int32;
}

std::uint64_t bits_of(double value, const Element& element, const FloatRules& rules) {
  if (element.format) return encode_float(value, *element.format, rules);
  return static_cast<std::uint32_t>(static_cast<std::int64_t>(value));
}

}  // namespace

double value_of(std::uint64_t bits, const Element& element, const FloatRules& rules) {
  bits = (bits & low_ones(element.bits)) >> element.ignored_bits << element.ignored_bits;
  if (element.format) return decode_float(bits, *element.format, rules);
  return element.is_signed ? static_cast<double>(signed_field(bits, element.bits))
                           : static_cast<double>(bits);
}

std::vector<double> MatrixOperand::read(const Wave& wave, const FloatRules& rules) const {
  std::vector<const Lanes*> registers;
  std::uint64_t constant = 0;
  if (source.is_inline()) {
    constant = constant_bits(source, constant_type(element));
  } else if (source.is_field()) {
    constant = static_cast<std::uint64_t>(source.number());
  } else if (source.is_register() && source.reg().is_vector()) {
    for (unsigned index = 0; index < source.reg().dwords(); ++index) {
      registers.push_back(&wave.vector(source.reg(), index));
    }
  } else {
    fault("takes a matrix from neither vector registers nor an inline constant");
  }

  // An item of 6 or 64 bits may reach into the next register.
  const auto item_at = [&](ElementPosition position) {
    const unsigned first = position.item * element.bits;
    const unsigned last = first + element.bits - 1;
    if (last / 32 >= registers.size()) fault("has too few registers for its format");
    const std::uint64_t high = (*registers[last / 32])[position.lane];
    return (high << 32U | (*registers[first / 32])[position.lane]) >> first % 32;
  };
  std::vector<double> values;
  values.reserve(layout.size());
  for (const ElementPosition position : layout) {
    double value = value_of(registers.empty() ? constant : item_at(position), element, rules);
    if (is_absolute) value = std::abs(value);
    values.push_back((negated_items >> position.item % 2 & 1U) != 0 ? -value : value);
  }
  return values;
}

void MatrixOperand::write(Wave& wave, std::span<const double> values,
                          const FloatRules& rules) const {
  std::vector<Lanes*> registers;
  for (unsigned index = 0; index < source.reg().dwords(); ++index) {
    registers.push_back(&wave.vector_to_write(source.reg(), index));
  }
  for (std::size_t index = 0; index < layout.size(); ++index) {
    const auto [lane, item] = layout[index];
    const unsigned first = item * element.bits;
    const std::uint64_t bits = bits_of(values[index], element, rules) << first % 32;
    std::uint32_t& dword = (*registers.at(first / 32))[lane];
    dword = static_cast<std::uint32_t>((dword & ~(low_ones(element.bits) << first % 32)) | bits);
    if (element.bits == 64)
      (*registers.at(first / 32 + 1))[lane] = static_cast<std::uint32_t>(bits >> 32U);
  }
}

}  // namespace wavehone::emulator::matrix
