// src/mc repeats numbers and declarations from headers that LLVM does not install. Each test holds
// one kind of them against opcodes that src/mc did not learn from.
#include <array>

#include <gtest/gtest.h>

#include "mc/opcode_table.h"
#include "mc/register_classes.h"
#include "support/text.h"
#include "words.h"

namespace wavehone::mc {
namespace {

const InstrDesc& described(std::string_view name) {
  const std::optional<OpcodeId> id = find_opcode(name);
  if (!id) fail("LLVM has no opcode {}", name);
  return set_of("gfx942").codec().describe(*id);
}

TEST(LlvmDrift, FamiliesKeepTheirNumbers) {
  struct Row {
    Family family;
    std::string_view pseudo;
    std::string_view real;
  };
  constexpr std::array rows = std::to_array<Row>({
      {Family::gfx8, "V_ADD_F32_e32", "V_ADD_F32_e32_vi"},
      {Family::gfx9_sdwa, "V_ADD_F32_sdwa", "V_ADD_F32_sdwa_gfx9"},
      {Family::gfx9, "V_ADD_U32_e32", "V_ADD_U32_e32_gfx9"},
      {Family::gfx10, "V_ADD_F32_e32", "V_ADD_F32_e32_gfx10"},
      {Family::gfx10_sdwa, "V_ADD_F32_sdwa", "V_ADD_F32_sdwa_gfx10"},
      {Family::gfx90a, "V_MFMA_F32_4X4X1F32_e64", "V_MFMA_F32_4X4X1F32_gfx90a_acd"},
      {Family::gfx940, "V_MFMA_F32_4X4X1F32_e64", "V_MFMA_F32_4X4X1F32_gfx940_acd"},
      {Family::gfx11, "V_ADD_F32_e32", "V_ADD_F32_e32_gfx11"},
      {Family::gfx12, "V_ADD_F32_e32", "V_ADD_F32_e32_gfx12"},
      {Family::gfx1250, "V_TANH_F32_e32", "V_TANH_F32_e32_gfx1250"},
  });
  for (const auto& [family, pseudo, real] : rows) {
    const std::optional<OpcodeId> found = real_opcode(described(pseudo).id, family);
    EXPECT_EQ(found ? name_of(*found) : "", real);
    EXPECT_EQ(pseudo_opcode(described(real).id), described(pseudo).id) << real;
  }
}

TEST(LlvmDrift, EveryOpcodeIsFoundByItsName) {
  for (unsigned number = 0; number < opcode_count(); ++number) {
    const auto opcode = static_cast<OpcodeId>(number);
    ASSERT_EQ(find_opcode(name_of(opcode)), opcode) << name_of(opcode);
  }
  EXPECT_FALSE(find_opcode("V_ADD_F32"));
}

TEST(LlvmDrift, EveryEncodingLeadsBackToItsNearestPseudoOpcode) {
  for (unsigned number = 0; number < opcode_count(); ++number) {
    const auto pseudo = static_cast<OpcodeId>(number);
    for (unsigned family = 1; family <= static_cast<unsigned>(Family::gfx1250); ++family) {
      const std::optional<OpcodeId> real = real_opcode(pseudo, static_cast<Family>(family));
      if (!real) continue;
      const auto distance = [&](OpcodeId from) {
        const std::string_view name = name_of(from);
        return std::tuple(wavehone::contains(name, "_twoaddr"), !name_of(*real).starts_with(name),
                          name.size(), from);
      };
      const std::optional<OpcodeId> found = pseudo_opcode(*real);
      EXPECT_TRUE(found && distance(*found) <= distance(pseudo))
          << name_of(*real) << " of " << name_of(pseudo);
    }
  }
}

TEST(LlvmDrift, OnlyAWholeNameIsFound) {
  using namespace std::string_view_literals;
  EXPECT_TRUE(find_opcode("S_NOP"));
  for (const std::string_view name : {""sv, "S_NO"sv, "S_NOPE"sv, "S_NOP\0"sv, "COP"sv, "\xff"sv})
    EXPECT_FALSE(find_opcode(name)) << name;
}

TEST(LlvmDrift, AMissingEncodingIsNothing) {
  EXPECT_FALSE(real_opcode(described("V_MAC_F32_e32").id, Family::gfx11));
  EXPECT_FALSE(real_opcode(described("COPY").id, Family::gfx11));
  EXPECT_FALSE(pseudo_opcode(described("V_ADD_F32_dpp8_gfx11").id));
}

TEST(LlvmDrift, FlagsKeepTheirBits) {
  using enum Flag;
  const std::vector<std::pair<std::string_view, Flags>> rows{
      {"S_MOV_B32", {salu, sop1}},
      {"S_ADD_U32", {salu, sop2}},
      {"S_CMP_EQ_U32", {salu, sopc}},
      {"S_MOVK_I32", {salu, sopk}},
      {"S_NOP", {salu, sopp}},
      {"V_MOV_B32_e32", {valu, vop1}},
      {"V_RCP_F32_e32", {valu, vop1, transcendental}},
      {"V_ADD_F32_e32", {valu, vop2}},
      {"V_CMP_EQ_U32_e32", {valu, vopc}},
      {"V_FMA_F32_e64", {valu, vop3}},
      {"V_MAD_U32_U16_e64", {valu, vop3, op_sel}},
      {"V_PK_ADD_F16", {valu, vop3, vop3p, packed}},
      {"V_DOT2_F32_F16", {valu, vop3, vop3p, packed, dot}},
      {"V_INTERP_P1_F32", {valu, vintrp}},
      {"V_INTERP_P10_F32_inreg", {valu, vop3, op_sel, vinterp}},
      {"V_ADD_F32_sdwa", {valu, sdwa}},
      {"V_ADD_F32_dpp", {valu, dpp}},
      {"V_MFMA_F32_4X4X1F32_e64", {valu, vop3, mai}},
      {"V_WMMA_F32_16X16X16_F16_twoaddr_w32", {valu, vop3, vop3p, packed, wmma}},
      {"V_SWMMAC_F32_16X16X32_F16_w32_twoaddr", {valu, vop3, vop3p, packed, swmmac}},
      {"S_LOAD_DWORD_IMM", {smem, lgkm_counter}},
      {"BUFFER_LOAD_DWORD_OFFEN", {mubuf, vm_counter, export_counter}},
      {"TBUFFER_LOAD_FORMAT_X_OFFEN", {mtbuf, vm_counter, export_counter}},
      {"IMAGE_LOAD_V1_V1_gfx10", {mimg, vm_counter, export_counter}},
      {"IMAGE_LOAD_V1_V1_gfx12", {vimage, vm_counter, export_counter}},
      {"IMAGE_SAMPLE_V1_V1_gfx12", {vsample, vm_counter, export_counter}},
      {"EXP", {exp, export_counter}},
      {"FLAT_LOAD_DWORD", {flat, vm_counter, lgkm_counter}},
      {"SCRATCH_LOAD_DWORD", {flat, scratch, vm_counter}},
      {"GLOBAL_ATOMIC_ADD_RTN", {flat, global, vm_counter, atomic_return}},
      {"GLOBAL_ATOMIC_ADD_F32", {flat, global, vm_counter, atomic_no_return, float_atomic}},
      {"DS_READ_B32", {ds, lgkm_counter}},
      {"DS_GWS_INIT", {ds, lgkm_counter, gws}},
      {"LDS_PARAM_LOAD", {ldsdir, export_counter}},
      {"V_DUAL_MOV_B32_e32_X_MOV_B32_e32_e96_gfx1250", {valu, vopd3}},
      {"GLOBAL_LOAD_ASYNC_TO_LDS_B32", {valu, flat, global, async_counter}},
      {"TENSOR_LOAD_TO_LDS", {valu, tensor_counter}},
  };
  Flags ours;
  for (const auto& [name, flags] : rows) ours.add(flags);
  for (const auto& [name, flags] : rows) {
    for (unsigned bit = 0; bit < 64; ++bit) {
      const auto flag = static_cast<Flag>(bit);
      if (!ours.has(flag)) continue;
      EXPECT_EQ(described(name).flags.has(flag), flags.has(flag)) << name << ", bit " << bit;
    }
  }
}

TEST(LlvmDrift, OperandsKeepTheirRoles) {
  using enum Role;
  const std::vector<std::pair<std::string_view, std::vector<Role>>> rows{
      {"V_MED3_F32_e64",
       {vdst, src0_modifiers, src0, src1_modifiers, src1, src2_modifiers, src2, clamp, omod}},
      {"V_PK_MUL_F16",
       {vdst, src0_modifiers, src0, src1_modifiers, src1, clamp, op_sel, op_sel_hi, neg_lo,
        neg_hi}},
      {"V_ADDC_U32_e64", {vdst, sdst, src0, src1, src2, clamp}},
      {"V_FMAMK_F32", {vdst, src0, literal, src1}},
      {"V_NOT_B32_dpp_gfx11",
       {vdst, old, src0, dpp_ctrl, row_mask, bank_mask, bound_ctrl, fetch_inactive}},
      {"V_NOT_B32_sdwa", {vdst, src0_modifiers, src0, clamp, dst_sel, dst_unused, other}},
      {"V_MFMA_F32_32X32X8F16_e64", {vdst, src0, src1, src2, cbsz, abid, blgp}},
      {"S_CMPK_EQ_I32", {sdst, simm16}},
      {"S_BITSET1_B64", {sdst, src0, sdst_in}},
      {"S_LOAD_DWORDX2_SGPR_IMM", {sdst, sbase, soffset, offset, cache_policy}},
      {"BUFFER_LOAD_DWORD_IDXEN", {vdata, vaddr, srsrc, soffset, offset, cache_policy, other}},
      {"GLOBAL_LOAD_SHORT_D16_SADDR", {vdst, saddr, vaddr, offset, cache_policy, vdst_in}},
      {"DS_CMPST_RTN_B32", {vdst, addr, data0, data1, offset, gds}},
      {"IMAGE_LOAD_V1_V2_nsa_gfx11",
       {vdata, vaddr0, other, srsrc, dmask, other, other, cache_policy, other, other, other, other,
        other}},
  };
  for (const auto& [name, expected] : rows) {
    std::vector<Role> roles;
    for (const OperandInfo& slot : described(name).slots) roles.push_back(slot.role);
    EXPECT_EQ(roles, expected) << name;
  }
}

TEST(LlvmDrift, OperandTypesKeepTheirNumbers) {
  using enum ValueType;
  struct Row {
    std::string_view opcode;
    unsigned slot;
    ValueType type;
    std::string_view takes;
  };
  constexpr std::array rows = std::to_array<Row>({
      {"S_MOV_B32", 1, int32, "inline literal"},
      {"S_MOV_B64", 1, int64, "inline literal"},
      {"V_ADD_U16_e32", 1, int16, "inline literal"},
      {"V_ADD_F32_e32", 1, float32, "inline literal"},
      {"V_RCP_F64_e32", 1, float64, "inline literal"},
      {"V_CVT_F32_BF16_e32", 1, bfloat16, "inline literal"},
      {"V_ADD_F16_e32", 1, float16, "inline literal"},
      {"V_DOT2C_F32_BF16_e32", 1, packed_bfloat16, "inline literal"},
      {"V_PK_ADD_F16", 2, packed_float16, "inline literal"},
      {"V_PK_FMAC_F16_e32", 1, splat_float16, "inline literal"},
      {"V_PK_ADD_U16", 2, packed_int16, "inline literal"},
      {"V_PK_MOV_B32", 2, packed_32, "inline literal"},
      {"V_PK_ADD_F32", 2, packed_32, "inline literal"},
      {"V_ADD_U16_sdwa", 2, int16, "inline"},
      {"V_ADD_U32_sdwa", 2, int32, "inline"},
      {"V_ADD_F16_sdwa", 2, float16, "inline"},
      {"V_ADD_F32_sdwa", 2, float32, "inline"},
      {"V_MFMA_F64_4X4X4F64_vgprcd_e64", 3, float64, "inline"},
      {"V_FMAAK_F32", 3, float32, "literal"},
      {"V_FMAAK_F16", 3, float16, "literal"},
      {"V_FMAAK_F64", 3, float64, "literal"},
      {"V_MFMA_I32_4X4X4I8_e64", 3, int32, "inline"},
      {"V_MFMA_F32_4X4X1F32_e64", 3, float32, "inline"},
      {"V_MFMA_F64_4X4X4F64_e64", 3, float64, "inline"},
      {"V_ADD_F32_e32", 2, none, ""},
      {"V_ADD_F32_e64", 1, none, ""},
      {"S_MOVK_I32", 1, none, ""},
  });
  for (const auto& [opcode, index, type, takes] : rows) {
    const OperandInfo& slot = described(opcode).slots.at(index);
    EXPECT_EQ(slot.type, type) << opcode;
    EXPECT_EQ(slot.takes_inline, has_word(takes, "inline")) << opcode;
    EXPECT_EQ(slot.takes_literal, has_word(takes, "literal")) << opcode;
  }
}

TEST(LlvmDrift, ConstraintsAndImplicitRegistersAreRead) {
  EXPECT_EQ(described("V_FMAC_F32_e32").slots.at(3).tied_to, 0);
  EXPECT_TRUE(described("V_MQSAD_U32_U8_e64").slots.at(0).is_early_clobber);
  EXPECT_TRUE(described("S_BRANCH").slots.at(0).is_branch_offset);
  EXPECT_EQ(described("V_ADDC_U32_e32").implicit_uses, (std::vector{named::vcc, named::exec}));
  EXPECT_EQ(described("S_ADD_U32").implicit_definitions, std::vector{named::scc});
}

TEST(LlvmDrift, RegisterClassesFollowTheProcessor) {
  const auto takes_odd_pair = [](std::string_view chip) {
    const OperandInfo& slot = set_of(chip).find("V_ADD_F64_e64")->slots.at(0);
    return contains(slot.registers.value(), Register::of(Bank::vgpr, 1, 2));
  };
  EXPECT_TRUE(takes_odd_pair("gfx908"));
  EXPECT_FALSE(takes_odd_pair("gfx90a"));
}

TEST(LlvmDrift, NamedRegistersGetEachProcessorsNumber) {
  struct Row {
    std::string_view chip;
    std::uint32_t move;  // s_mov_b32 s0, source
    Register source;
  };
  constexpr std::array rows = std::to_array<Row>({
      {"gfx900", 0xbe80007c, named::m0},
      {"gfx1030", 0xbe80037c, named::m0},
      {"gfx1100", 0xbe80007d, named::m0},
      {"gfx1100", 0xbe80007c, named::null.element(0)},
      {"gfx900", 0xbe80006c, named::ttmp.element(0)},
      {"gfx900", 0xbe800066, named::flat_scratch.element(0)},
  });
  for (const auto& [chip, move, source] : rows) {
    const Codec& machine = set_of(chip).codec();
    const Instruction instruction = machine.decode(words({move})).value().instruction;
    EXPECT_TRUE(instruction.operands[1].is(source)) << chip << ' ' << to_string(source);
    EXPECT_EQ(machine.encode(instruction), words({move})) << chip << ' ' << to_string(source);
  }
}

TEST(LlvmDrift, ALiteralExpressionStaysALiteral) {
  const Codec& machine = set_of("gfx942").codec();
  const Instruction move{described("V_MOV_B32_e32_vi").id,
                         {Operand::of(Register::of(Bank::vgpr, 0)), Operand::literal(1)}};
  EXPECT_EQ(machine.encode(move), words({0x7e0002ff, 1}));
}

TEST(LlvmDrift, RealOpcodesHaveMnemonics) {
  EXPECT_EQ(mnemonic_of(described("V_ADD_NC_U32_e32_gfx11").id), "v_add_nc_u32");
  EXPECT_EQ(mnemonic_of(described("V_ADD_U32_e32").id), "");
}

}  // namespace
}  // namespace wavehone::mc
