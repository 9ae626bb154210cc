// The columns for which LLVM has no table.
#include <array>

#include <gtest/gtest.h>

#include "isa/instruction_set.h"
#include "mc/register_classes.h"
#include "support/text.h"

namespace wavehone::isa {
namespace {

const InstructionSet& set_of(std::string_view chip) {
  return InstructionSet::of(Target::of(require_chip(chip)));
}

std::string_view name(const Opcode* form) { return form == nullptr ? "" : form->name; }

mc::RegisterClass registers_of(const Opcode& opcode, Role role) {
  return mc::describe(opcode.slots[opcode.slot_of(role).value()].registers.value());
}

TEST(Forms, MultiplyAddsHaveTheFormsOfTheirTarget) {
  struct Row {
    std::string_view chip, opcode, tied, literal_addend, literal_factor;
  };
  constexpr std::array rows = std::to_array<Row>({
      {"gfx900", "V_MAD_F32_e64", "V_MAC_F32_e32", "V_MADAK_F32", "V_MADMK_F32"},
      {"gfx900", "V_FMA_F32_e64", "", "", ""},
      {"gfx906", "V_FMA_F32_e64", "V_FMAC_F32_e32", "", ""},
      {"gfx90a", "V_FMA_F64_e64", "V_FMAC_F64_e32", "", ""},
      {"gfx942", "V_FMA_F32_e64", "V_FMAC_F32_e32", "V_FMAAK_F32", "V_FMAMK_F32"},
      {"gfx942", "V_FMA_F16_gfx9_e64", "", "", ""},
      {"gfx942", "V_MAD_F16_gfx9_e64", "V_MAC_F16_e32", "V_MADAK_F16", "V_MADMK_F16"},
      {"gfx1030", "V_FMA_F16_gfx9_e64", "V_FMAC_F16_e32", "V_FMAAK_F16", "V_FMAMK_F16"},
      {"gfx1100", "V_FMA_F16_gfx9_t16_e64", "V_FMAC_F16_t16_e32", "V_FMAAK_F16_t16",
       "V_FMAMK_F16_t16"},
      {"gfx1200", "V_FMA_F64_e64", "", "", ""},
  });
  for (const Row& row : rows) {
    const Forms& forms = set_of(row.chip).forms(*set_of(row.chip).find(row.opcode));
    EXPECT_EQ(name(forms.tied_addend), row.tied) << row.chip;
    EXPECT_EQ(name(forms.literal_addend), row.literal_addend) << row.chip;
    EXPECT_EQ(name(forms.literal_factor), row.literal_factor) << row.chip;
  }
}

TEST(Forms, FusedAndUnfusedNeverMix) {
  for (const std::string_view chip : {"gfx90a", "gfx1010"}) {
    const InstructionSet& set = set_of(chip);
    for (const Opcode* opcode : set.all()) {
      for (const Opcode* form : set.forms(*opcode).alternatives) {
        for (const std::string_view part : {"V_FMA", "LEGACY", "F16", "F32", "F64"}) {
          EXPECT_EQ(contains(opcode->name, part), contains(form->name, part)) << opcode->name;
        }
      }
    }
  }
}

TEST(Forms, Gfx908KeepsAccumulatorsInAgprs) {
  const auto vgpr_form = [](std::string_view chip) {
    return name(set_of(chip).forms(*set_of(chip).find("V_MFMA_F32_32X32X8F16_mac_e64")).vgpr_form);
  };
  EXPECT_EQ(vgpr_form("gfx908"), "");
  EXPECT_EQ(vgpr_form("gfx90a"), "V_MFMA_F32_32X32X8F16_mac_vgprcd_e64");
}

TEST(Forms, ImageAddressesJoinIntoOneTuple) {
  for (const std::string_view family : {"gfx10", "gfx11"}) {
    const InstructionSet& set = set_of(family == "gfx10" ? "gfx1030" : "gfx1100");
    const Opcode& separate = *set.find(fmt::format("IMAGE_SAMPLE_V4_V3_nsa_{}", family));
    const Opcode* joined = set.forms(separate).contiguous;
    ASSERT_EQ(name(joined), fmt::format("IMAGE_SAMPLE_V4_V3_{}", family));
    EXPECT_EQ(separate.size, 12U);
    EXPECT_EQ(joined->size, 8U);
    EXPECT_EQ(set.mnemonic(*joined), "image_sample");
  }
}

/// Each lane holds a 64th of the result.
TEST(Matrix, ShapesFillTheirDestinations) {
  for (const std::string_view chip : {"gfx908", "gfx90a", "gfx942", "gfx950"}) {
    unsigned count = 0;
    for (const Opcode* opcode : set_of(chip).all()) {
      if (!opcode->matrix) continue;
      const Matrix& matrix = *opcode->matrix;
      const unsigned element_halves = matrix.kind == MatrixClass::dgemm ? 4 : 2;
      EXPECT_EQ(matrix.m * matrix.n * matrix.blocks * element_halves,
                64 * registers_of(*opcode, Role::vdst).halves)
          << opcode->name;
      ++count;
    }
    EXPECT_GE(count, 20U) << chip;
  }
}

TEST(Matrix, EightBitInputsDoubleThePasses) {
  const auto passes = [](std::string_view opcode) {
    return set_of("gfx950").find(opcode)->matrix.value().passes;
  };
  EXPECT_EQ(passes("V_MFMA_F32_16X16X128_F8F6F4_f4_f6_e64"), 4U);
  EXPECT_EQ(passes("V_MFMA_F32_16X16X128_F8F6F4_f4_f8_e64"), 8U);
  EXPECT_EQ(passes("V_MFMA_SCALE_F32_32X32X64_F8F6F4_f6_f6_e64"), 8U);
  EXPECT_EQ(passes("V_MFMA_SCALE_F32_32X32X64_F8F6F4_f8_f6_e64"), 16U);
}

TEST(InstructionSet, KnowsWhichChipOfAFamilyHasAnOpcode) {
  struct Row {
    std::string_view opcode, with, without;
  };
  constexpr std::array rows = std::to_array<Row>({
      {"V_XNOR_B32_e32", "gfx906", "gfx900"},
      {"V_MAD_MIX_F32", "gfx900", "gfx906"},
      {"V_MAC_F32_e32", "gfx90a", "gfx942"},
      {"FLAT_ATOMIC_ADD_RTN_agpr", "gfx90a", "gfx908"},
      {"V_CEIL_F64_dpp", "gfx90a", "gfx908"},
      {"V_MFMA_F32_16X16X8XF32_e64", "gfx942", "gfx950"},
      {"V_DOT2_F32_F16", "gfx1011", "gfx1010"},
      {"S_ADD_F32", "gfx1150", "gfx1100"},
      {"S_LOAD_DWORD_SGPR_IMM", "gfx1030", ""},
      {"V_ADD_F32_dpp8_gfx11", "gfx1100", "gfx1200"},
      {"V_INTERP_P2_F32_inreg", "gfx1100", "gfx1030"},
      {"IMAGE_SAMPLE_V4_V2_gfx10", "gfx1030", "gfx1100"},
  });
  for (const auto& [opcode, with, without] : rows) {
    EXPECT_TRUE(set_of(with).is_available(*set_of(with).find(opcode))) << opcode;
    if (without.empty()) continue;
    EXPECT_FALSE(set_of(without).is_available(*set_of(without).find(opcode))) << opcode;
  }
}

}  // namespace
}  // namespace wavehone::isa
