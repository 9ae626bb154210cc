// The register units, and sets of them against `Register::overlaps`.
#include "isa/reg_unit.h"

#include <gtest/gtest.h>

namespace wavehone::isa {
namespace {

using mc::Bank;
using mc::Register;

TEST(RegUnit, ASetHoldsExactlyTheDwordsOfItsRegister) {
  for (RegUnit first = 0; first < max_reg_units; ++first) {
    ASSERT_EQ(unit_of(register_of(first)), first);
    for (const unsigned dwords : {1U, 2U, 32U}) {
      const Register value = register_of(first).element(0, dwords);
      if (value.end_index() > (value.is_scalar() ? first_vector_unit : vector_bank_size)) continue;
      const RegSet set(value);
      ASSERT_TRUE(set == RegSet::range(first, first + dwords) && set.contains(value));
      for (RegUnit unit = 0; unit < max_reg_units; ++unit) {
        ASSERT_EQ(set.contains(unit), value.overlaps(register_of(unit)));
        ASSERT_EQ(RegSet(register_of(unit)).overlaps(value), set.contains(unit));
      }
    }
  }
}

TEST(RegUnit, SetsCombine) {
  const RegSet left = RegSet::range(60, 200);
  const RegSet right = RegSet::range(130, 300);
  EXPECT_TRUE((left | right) == RegSet::range(60, 300));
  EXPECT_TRUE((left & right) == RegSet::range(130, 200));
  EXPECT_TRUE(left - right == RegSet::range(60, 130));
  EXPECT_FALSE(left.contains(Register::of(Bank::sgpr, 58, 4)));
  RegUnit next = 60;
  left.for_each([&](RegUnit unit) { EXPECT_EQ(unit, next++); });
  EXPECT_EQ(next, 200);
}

TEST(RegUnit, AMapHasOnlyTheRegistersOfItsTarget) {
  const Register agprs = Register::of(Bank::agpr, 252, 4);
  EXPECT_EQ(RegMap<int>(Target::of(*find_chip("gfx942"))).of(agprs).size(), 4U);
  RegMap<int> without_agprs(Target::of(*find_chip("gfx1100")));
  EXPECT_TRUE(without_agprs.of(agprs).empty());
  EXPECT_EQ(without_agprs.of(Register::of(Bank::vgpr, 255)).data(), &without_agprs.back());
}

}  // namespace
}  // namespace wavehone::isa
