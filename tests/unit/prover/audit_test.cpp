// A pass that goes wrong must not get its edit past the audit of `opt`.
#include <gmock/gmock.h>

#include "driver/pipeline.h"
#include "driver/verify.h"
#include "formats/assembly/assembly.h"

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
driver::Edited commute_into(std::string_view opcode) {
  const auto input = formats::open_assembly("k.s", Bytes(source), {.cpu = "gfx942"});
  const auto edit = [&](ir::Module& module) {
    ir::Function& function = module.functions.front();
    if (!function.frozen_because.empty()) return;
    ir::Instruction& old = function[{}];
    old.replace_with(ir::Instruction::make(
        *function.isa->find(opcode),
        {old.operands[0], *old.find(ir::Role::src1), *old.find(ir::Role::src0)}));
  };
  return driver::edit_document(*input, edit, driver::audit_by_proof);
}

TEST(Audit, KeepsARightEdit) {
  const driver::Edited edited = commute_into("V_SUBREV_F32_e32");
  ASSERT_NE(edited.result, nullptr);
  EXPECT_THAT(std::string(edited.result->bytes()), HasSubstr("v_subrev_f32_e32 v1, v3, v2"));
}

TEST(Audit, RefusesAWrongEdit) {
  const driver::Edited edited = commute_into("V_SUB_F32_e32");
  EXPECT_EQ(edited.result, nullptr);
  ASSERT_EQ(edited.refusals.size(), 1U);
  EXPECT_THAT(edited.refusals[0].reason, HasSubstr("could not be proved: v1 may differ"));
}

}  // namespace
}  // namespace wavehone
