#include "ir/encoding/codec.h"

#include <array>
#include <random>

#include <gtest/gtest.h>

#include "mc/inline_constants.h"
#include "mc/register_classes.h"
#include "reference.h"
#include "support/text.h"
#include "words.h"

// LLVM's encoder gives up on some random operands, and what it then owns is lost; see
// mc/crash_recovery.h. NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" [[gnu::visibility("default")]] const char* __lsan_default_suppressions() {
  return "leak:llvm::APInt";
}

namespace wavehone::ir {
namespace {

Instruction decoded(ByteView code, const isa::InstructionSet& set) {
  Decoder decoder(set);
  const Instruction* instruction = decoder.decode(code);
  if (instruction == nullptr) fail("'{}' does not decode", set.codec().print(code));
  return *instruction;
}

/// As a pass would build it, with the size from the tables.
Instruction rebuilt(const Instruction& instruction) {
  Operands operands;
  for (const Operand& operand : instruction.explicit_operands()) operands.push_back(operand);
  return Instruction::make(*instruction.opcode, operands);
}

testing::AssertionResult survives(ByteView code, const isa::InstructionSet& set) {
  const Instruction instruction = decoded(code, set);
  if (!instruction.is_pinned && encode(rebuilt(instruction), set) == code) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << instruction.opcode->name << ": " << set.codec().print(code);
}

/// With a register of its own in each operand, so that none can stand in for another unnoticed.
Bytes with_distinct_registers(ByteView code, const mc::Codec& machine) {
  mc::Instruction instruction = machine.decode(code).value().instruction;
  const mc::InstrDesc& real = machine.describe(instruction.opcode);
  for (unsigned index = 0; index < real.slots.size(); ++index) {
    if (!instruction.operands[index].is_register() || !real.slots[index].registers) continue;
    Register other = instruction.operands[index].reg();
    other.first_half += 16 * (index + 1);
    if (mc::contains(*real.slots[index].registers, other)) {
      instruction.operands[index] = Operand::of(other);
    }
  }
  return machine.encode(instruction).value();
}

Instruction with_source(const Instruction& instruction, mc::Operand value) {
  Instruction changed = instruction;
  changed.operands.set(instruction.opcode->slot_of(Role::src0).value(), value);
  return rebuilt(changed);
}

/// Each inline constant, and a literal of the same value, must come back as what it was.
void expect_distinct_constants(const Instruction& example, const isa::InstructionSet& set) {
  const mc::OperandInfo& slot = example.opcode->slots[*example.opcode->slot_of(Role::src0)];
  const auto expect_kept = [&](mc::Operand constant, unsigned more_bytes) {
    const std::optional<Bytes> bytes = encode(with_source(example, constant), set);
    ASSERT_TRUE(bytes) << example.opcode->name << " with " << constant.number();
    ASSERT_EQ(bytes->size(), example.size + more_bytes);
    ASSERT_TRUE(decoded(*bytes, set).find(Role::src0)->same_value(constant));
  };
  // Where a source may have two dwords, LLVM cannot put an inline constant's value into one.
  const bool may_be_long =
      set.target().has(isa::Feature::long_literals) &&
      (slot.type == mc::ValueType::int64 || slot.type == mc::ValueType::float64);
  if (may_be_long) expect_kept(Operand::literal(0x40080000), 4);
  for (const unsigned code : {128U, 129U, 192U, 193U, 208U, 240U, 242U, 248U}) {
    const auto value = static_cast<std::uint64_t>(mc::inline_value(code, slot.type));
    const auto dword =
        static_cast<std::uint32_t>(slot.type == mc::ValueType::float64
                                       ? value >> 32U
                                       : value & (mc::width_of(slot.type) == 16 ? 0xffffU : ~0U));
    if (slot.takes_inline) expect_kept(Operand::inline_constant(code), 0);
    if (!may_be_long) expect_kept(Operand::literal(dword), 4);
    if (may_be_long && !example.opcode->is_long()) expect_kept(Operand::long_literal(value), 8);
  }
}

/// The decoder tries fewer bytes than it is given first, and remembers what it has seen.
testing::AssertionResult has_llvms_size(ByteView code, const isa::InstructionSet& set) {
  const std::optional<mc::Decoded> theirs = set.codec().decode(code);
  Decoder decoder(set);
  const Instruction* ours = decoder.decode(code);
  if ((ours != nullptr ? ours->size : 0U) == (theirs ? theirs->size : 0U))
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << set.codec().print(code);
}

class EveryOpcode : public testing::TestWithParam<isa::Target> {};

TEST_P(EveryOpcode, IsNotCutShort) {
  const isa::InstructionSet& set = isa::InstructionSet::of(GetParam());
  std::mt19937 dice(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat
  for (const isa::Opcode* opcode : set.all()) {
    Bytes code = set.example(*opcode).value();
    while (code.size() < 20) code += static_cast<char>(dice());
    ASSERT_TRUE(has_llvms_size(code, set));
    // As the first source of a short encoding, these call for DPP8, SDWA, DPP or a literal.
    constexpr std::array sources{0xe9U, 0xeaU, 0xf9U, 0xfaU, 0xffU};
    const std::size_t at = opcode->is_long() ? 4 : 0;
    code[at] = static_cast<char>(sources[dice() % sources.size()]);
    code[at + 1] &= ~1;
    ASSERT_TRUE(has_llvms_size(code, set));
  }
}

TEST_P(EveryOpcode, DecodesAndEncodesBack) {
  const isa::InstructionSet& set = isa::InstructionSet::of(GetParam());
  const std::vector<const isa::Opcode*> opcodes = set.all();
  EXPECT_GT(opcodes.size(), 3000U);
  unsigned with_constants = 0;
  for (const isa::Opcode* opcode : opcodes) {
    const Bytes code = set.example(*opcode).value();
    ASSERT_TRUE(survives(code, set));
    const Instruction example = decoded(code, set);
    if (example.opcode != opcode) continue;  // that opcode has its own turn
    ASSERT_TRUE(survives(with_distinct_registers(code, set.codec()), set));

    const std::optional<unsigned> source = opcode->slot_of(Role::src0);
    if (!source || !opcode->slots[*source].takes_literal || example.has_literal()) continue;
    if (!example.find(Role::src0)->is_register() || opcode->is({Flag::dpp, Flag::sdwa})) continue;
    if (opcode->is_long() && !set.target().has(isa::Feature::vop3_literal)) continue;
    expect_distinct_constants(example, set);
    ++with_constants;
  }
  EXPECT_GT(with_constants, 300U);
}

INSTANTIATE_TEST_SUITE_P(Codec, EveryOpcode, testing::ValuesIn(reference::targets()),
                         [](const auto& each) { return reference::name_of(each.param); });

TEST(Codec, ADoublesLiteralIsNotItsInlineConstant) {
  const isa::InstructionSet& set = set_of("gfx942");
  EXPECT_TRUE(decoded(words({0x7e004af2}), set).find(Role::src0)->is_inline());  // v_rcp_f64, 1.0
  EXPECT_TRUE(decoded(words({0x7e004aff, 0x3ff00000}), set).find(Role::src0)->is_literal());
}

TEST(Codec, BitsThatNoOperandShowsPinAnInstruction) {
  const isa::InstructionSet& set = set_of("gfx942");
  // v_add_f16 reads half of its literal.
  EXPECT_FALSE(decoded(words({0x3e0000ff, 0x00005678}), set).is_pinned);
  EXPECT_TRUE(decoded(words({0x3e0000ff, 0x12345678}), set).is_pinned);
}

TEST(Codec, AWordThatOnceStoodAloneMayStillBeginALongerInstruction) {
  const isa::InstructionSet& set = set_of("gfx942");
  constexpr std::uint32_t nop_with_sdwa = 0x7e0000f9;
  EXPECT_EQ(decoded(words({nop_with_sdwa}), set).size, 4);
  EXPECT_EQ(decoded(words({nop_with_sdwa, 0}), set).size, 8);
}

TEST(Codec, CodeThatEndsTooSoonIsRefused) {
  Decoder decoder(set_of("gfx942"));
  const Bytes code = words({0x7e0002ff, 0x12345678});
  EXPECT_EQ(decoder.decode(ByteView(code).substr(0, 4)), nullptr);
  EXPECT_EQ(decoder.decode(ByteView(code).substr(0, 3)), nullptr);
  EXPECT_NE(decoder.decode(code), nullptr);
}

TEST(Codec, ARegisterThatItsFieldCannotHoldIsRefused) {
  const isa::InstructionSet& set = set_of("gfx942");
  Instruction sum = decoded(words({0x02000501}), set);  // v_add_f32_e32 v0, v1, v2
  sum.operands.set(sum.opcode->slot_of(Role::src1).value(),
                   Operand::of(Register::of(Bank::sgpr, 2)));
  EXPECT_FALSE(encode(sum, set));
}

TEST(Codec, AWmmaReadsItsOwnAddend) {
  // v_wmma_f32_16x16x16_f16 v[0:7], v[8:15], v[16:23], v[24:31]
  const Instruction product = decoded(words({0xcc400000, 0x1c622108}), set_of("gfx1100"));
  EXPECT_TRUE(product.reads(Register::of(Bank::vgpr, 24)));
  EXPECT_FALSE(product.reads(Register::of(Bank::vgpr, 0)));
}

TEST(Codec, OnlyAGdsAccessReadsM0) {
  // ds_add_u32 v0, v0, without and with gds
  EXPECT_FALSE(decoded(words({0xd8000000, 0}), set_of("gfx900")).reads(mc::named::m0));
  EXPECT_TRUE(decoded(words({0xd8010000, 0}), set_of("gfx900")).reads(mc::named::m0));
  EXPECT_FALSE(decoded(words({0xd8000000, 0}), set_of("gfx1030")).reads(mc::named::m0));
  EXPECT_TRUE(decoded(words({0xd8020000, 0}), set_of("gfx1030")).reads(mc::named::m0));
}

TEST(Codec, AVersionIsAField) {
  EXPECT_EQ(decoded(words({0xb0802004}), set_of("gfx1030")).field(Role::simm16), 0x2004);
}

}  // namespace
}  // namespace wavehone::ir
