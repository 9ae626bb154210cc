#include "formats/dwarf/expressions.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <llvm/BinaryFormat/Dwarf.h>

namespace wavehone::formats::dwarf {
namespace {

using namespace llvm::dwarf;
using testing::ElementsAre;

NamedRegisters read(std::initializer_list<int> bytes) {
  return registers_in(Bytes(bytes.begin(), bytes.end()), 8, 4);
}

TEST(Expressions, NameTheirRegisters) {
  EXPECT_THAT(read({DW_OP_reg3, DW_OP_piece, 4, DW_OP_breg17, 0}).numbers, ElementsAre(3, 17));
  EXPECT_THAT(read({DW_OP_regx, 0x80, 0x14, DW_OP_bregx, 33, 1}).numbers, ElementsAre(2560, 33));
  EXPECT_THAT(read({DW_OP_LLVM_user, DW_OP_LLVM_aspace_bregx, 40, 1, DW_OP_reg1}).numbers,
              ElementsAre(40, 1));
}

TEST(Expressions, NameNoRegisterInAnOperand) {
  EXPECT_TRUE(read({DW_OP_const1u, DW_OP_reg3}).empty());
  EXPECT_TRUE(read({DW_OP_implicit_value, 1, DW_OP_reg3}).empty());
  EXPECT_THAT(read({DW_OP_entry_value, 1, DW_OP_reg3, DW_OP_reg4}).numbers, ElementsAre(4));
}

TEST(Expressions, MayNameAnyRegisterIfNotUnderstood) {
  EXPECT_TRUE(read({DW_OP_call2, 0, 0}).may_be_any);
  EXPECT_TRUE(read({DW_OP_lo_user}).may_be_any);
  EXPECT_TRUE(read({DW_OP_LLVM_user, 0x7f}).may_be_any);
}

TEST(Expressions, AreRefusedIfCutShort) {
  EXPECT_THROW(read({DW_OP_regx}), Error);
  EXPECT_THROW(read({DW_OP_const4u, DW_OP_reg1}), Error);
  EXPECT_THROW(read({DW_OP_implicit_value, 2, 0}), Error);
  EXPECT_THROW(read({DW_OP_entry_value, 0xff, 0x7f}), Error);
}

}  // namespace
}  // namespace wavehone::formats::dwarf
