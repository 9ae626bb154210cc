#include "isa/constants.h"

#include <bit>

#include <gtest/gtest.h>

#include "mc/inline_constants.h"

namespace wavehone::isa {
namespace {

using mc::Operand;
using enum mc::ValueType;

constexpr Operand minus_one = Operand::inline_constant(193);
constexpr Operand one_point_zero = Operand::inline_constant(242);

TEST(Constants, AnInlineFloatFollowsItsSourcesType) {
  EXPECT_EQ(delivered_bits(one_point_zero, float16), 0x3c00U);
  EXPECT_EQ(delivered_bits(one_point_zero, bfloat16), 0x3f80U);
  EXPECT_EQ(delivered_bits(one_point_zero, int32), std::bit_cast<std::uint32_t>(1.0F));
  EXPECT_EQ(delivered_bits(one_point_zero, int64), std::bit_cast<std::uint64_t>(1.0));
  EXPECT_EQ(delivered_bits(one_point_zero, packed_float16), 0x3c00U);
  EXPECT_EQ(delivered_bits(one_point_zero, splat_float16), std::nullopt);
}

TEST(Constants, AnInlineIntegerExtendsItsSign) {
  EXPECT_EQ(delivered_bits(minus_one, int16), 0xffffU);
  EXPECT_EQ(delivered_bits(minus_one, float32), 0xffffffffU);
  EXPECT_EQ(delivered_bits(minus_one, float64), ~std::uint64_t{0});
}

TEST(Constants, ALiteralIsTheTopOfADoubleAndTheBottomOfAnInteger) {
  EXPECT_EQ(delivered_bits(Operand::literal(0x40080000), float64),
            std::bit_cast<std::uint64_t>(3.0));
  EXPECT_EQ(delivered_bits(Operand::literal(0x40080000), int64), 0x40080000U);
  EXPECT_EQ(delivered_bits(Operand::literal(0x80000000), int64), std::nullopt);
  EXPECT_FALSE(constant_delivering(std::bit_cast<std::uint64_t>(0.1), float64));
}

TEST(Constants, AnInlineConstantIsPreferredToALiteral) {
  for (const mc::ValueType type : {int32, int64, float16, bfloat16, float32, float64}) {
    for (const unsigned code : mc::inline_codes()) {
      const Operand constant = Operand::inline_constant(code);
      const std::uint64_t bits = delivered_bits(constant, type).value();
      EXPECT_TRUE(constant_delivering(bits, type).value().same_value(constant)) << code;
    }
  }
  EXPECT_TRUE(constant_delivering(65, int32).value().is_literal());
  EXPECT_TRUE(constant_delivering(0x3c00, int16).value().is_literal());
}

TEST(Constants, ChangesGiveTheOtherOpcodesConstant) {
  EXPECT_EQ(changed(5, ConstantChange::negated), 0xfffffffbU);
  EXPECT_EQ(changed(0xffffffc0, ConstantChange::complemented), 63U);
  EXPECT_EQ(changed(0xc0000000, ConstantChange::reversed), 3U);
  EXPECT_EQ(changed(0x100, ConstantChange::index_of_set_bit), 8U);
  EXPECT_EQ(changed(0x180, ConstantChange::index_of_set_bit), std::nullopt);
  EXPECT_EQ(changed(0x7fffffff, ConstantChange::index_of_clear_bit), 31U);
  EXPECT_EQ(changed(0xffffffff, ConstantChange::index_of_clear_bit), std::nullopt);
}

}  // namespace
}  // namespace wavehone::isa
