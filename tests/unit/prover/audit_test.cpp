// A pass that goes wrong must not get its edit past the audit of `opt`.
#include <gmock/gmock.h>

#include "formats/assembly/assembly.h"
#include "ir/editor.h"
#include "pipeline/fallback.h"
#include "pipeline/refinement.h"

namespace wavehone {
namespace {

using testing::HasSubstr;

constexpr std::string_view source = R"(
  .type k,@function
k:
  v_sub_f32_e64 v1, v2, v3
  global_store_dword v0, v1, s[0:1]
  s_endpgm
)";

/// Turns the subtraction into `opcode` with its sources swapped.
pipeline::EditResult commute_into(std::string_view opcode) {
  const auto input = formats::open_assembly("k.s", Bytes(source), {.cpu = "gfx942"});
  const auto edit = [&](ir::Module& module, std::span<const pipeline::Level> levels) {
    ir::Function& function = module.functions.front();
    if (levels[0] == pipeline::Level::none) return;
    const ir::Instruction& old = function[{}];
    ir::Editor(function).replace(
        {}, ir::Instruction::make(
                *function.isa->find(opcode),
                {old.operands[0], *old.find(ir::Role::src1), *old.find(ir::Role::src0)}));
  };
  return pipeline::edit_document(*input, edit, {{pipeline::Level::only_shrink}},
                                 {pipeline::prove_function});
}

TEST(Audit, KeepsARightEdit) {
  const pipeline::EditResult edited = commute_into("V_SUBREV_F32_e32");
  ASSERT_NE(edited.document, nullptr);
  EXPECT_THAT(std::string(edited.document->bytes()), HasSubstr("v_subrev_f32_e32 v1, v3, v2"));
}

TEST(Audit, RefusesAWrongEdit) {
  const pipeline::EditResult edited = commute_into("V_SUB_F32_e32");
  EXPECT_EQ(edited.document, nullptr);
  EXPECT_THAT(edited.restrictions[0].cause.reason, HasSubstr("could not be proved: v1 may differ"));
}

/// Drops the first instruction of `pair`, and puts `planted` in the second's place.
pipeline::EditResult merge_into(std::string_view pair, std::string_view planted) {
  const auto open = [](std::string_view code) {
    return formats::open_assembly(
        "k.s", fmt::format("{}\nglobal_store_dwordx2 v0, v[4:5], s[0:1]\ns_endpgm\n", code),
        {.cpu = "gfx942"});
  };
  const auto input = open(pair);
  const auto donor = open(planted);
  const auto edit = [&](ir::Module& module, std::span<const pipeline::Level> levels) {
    ir::Function& function = module.functions.front();
    if (levels[0] == pipeline::Level::none) return;
    ir::Editor editor(function);
    editor.erase({0, 0});
    editor.replace({0, 1}, donor->module().functions.front()[{}]);
    editor.commit();
  };
  return pipeline::edit_document(*input, edit, {{pipeline::Level::only_shrink}},
                                 {pipeline::prove_function});
}

TEST(Audit, TellsRightFromWrongInEachFamily) {
  struct Case {
    std::string_view pair;
    std::string_view right;
    std::string_view wrong;
  };
  const std::vector<Case> cases{
      // A constant, a copy, an identity and a dead write.
      {"v_mov_b32 v3, 0x4400\nv_add_u16 v4, v3, v1", "v_add_u16 v4, 0x4400, v1",
       "v_add_u16 v4, 4, v1"},
      {"v_mov_b32 v3, s4\nv_sub_u32 v4, v1, v3", "v_subrev_u32 v4, s4, v1", "v_sub_u32 v4, s4, v1"},
      {"v_mov_b32 v3, -1\nv_and_b32 v4, v3, v1", "v_mov_b32 v4, v1", "v_mov_b32 v4, -1"},
      {"v_mov_b32 v4, v2\nv_mov_b32 v4, v1", "v_mov_b32 v4, v1", "v_mov_b32 v5, v1"},
      // DPP permutes src0 only.
      {"v_mov_b32_dpp v3, v1 row_mirror bound_ctrl:1\nv_xor_b32 v4, v3, v2",
       "v_xor_b32_dpp v4, v1, v2 row_mirror bound_ctrl:1",
       "v_xor_b32_dpp v4, v2, v1 row_mirror bound_ctrl:1"},
  };
  for (const auto& [pair, right, wrong] : cases) {
    EXPECT_NE(merge_into(pair, right).document, nullptr) << right;
    const pipeline::EditResult refused = merge_into(pair, wrong);
    EXPECT_EQ(refused.document, nullptr) << wrong;
    EXPECT_THAT(refused.restrictions[0].cause.reason, HasSubstr("could not be proved"));
  }
}

TEST(Audit, ComparesWhatLiesAroundTheFunctions) {
  const auto open = [](std::string_view encoding, int constant) {
    return formats::open_assembly(
        "k.s", fmt::format("v_not_b32{} v1, v1\ns_endpgm\n.rodata\n.long {}\n", encoding, constant),
        {.cpu = "gfx942"});
  };
  const auto before = open("_e64", 1);
  EXPECT_EQ(pipeline::prove_document(*before, *open("_e32", 1)), std::nullopt);
  EXPECT_THAT(pipeline::prove_document(*before, *open("_e32", 2)).value_or(""),
              HasSubstr("their data differs at .rodata+0x0"));
}

}  // namespace
}  // namespace wavehone
