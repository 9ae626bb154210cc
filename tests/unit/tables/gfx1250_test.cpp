// The facts about each of gfx1250's opcodes that other targets lack, against LLVM's own tables.
#include <gtest/gtest.h>

#include "hazards/rules/coexecution.h"
#include "ir/encoding/codec.h"
#include "ir/encoding/vgpr_msbs.h"
#include "mc/opcode_table.h"
#include "mc/register_classes.h"
#include "reference.h"

namespace wavehone::isa {
namespace {

const InstructionSet& gfx1250() { return InstructionSet::of(Target::of(require_chip("gfx1250"))); }

/// Tied operands share one field, so any of them may have the name under which LLVM lists it.
std::optional<unsigned> llvms_shift_of(const Opcode& opcode, unsigned slot) {
  const Role role = opcode.slots[slot].role;
  const bool is_old_result = role == Role::old || role == Role::vdst_in;  // not always tied
  const unsigned result = is_old_result ? 0 : opcode.slots[slot].tied_to.value_or(slot);
  if (const auto shift = reference::msb_shift(opcode.id, opcode.slots[result])) return shift;
  for (const mc::OperandInfo& each : opcode.slots) {
    if (each.tied_to == result) return reference::msb_shift(opcode.id, each);
  }
  return {};
}

TEST(Gfx1250, EachVgprOperandHasLlvmsHighBits) {
  ir::Decoder decoder(gfx1250());
  unsigned count = 0;
  for (const Opcode* opcode : gfx1250().all()) {
    // Only MIR has the other opcodes, and MIR has whole numbers.
    if (decoder.decode(gfx1250().example(*opcode).value())->opcode != opcode) continue;
    for (unsigned slot = 0; slot < opcode->slots.size(); ++slot) {
      const std::optional<mc::ClassId> registers = opcode->slots[slot].registers;
      if (!registers || !mc::describe(*registers).banks.has(mc::Bank::vgpr)) continue;
      EXPECT_EQ(ir::msb_shift_of(*opcode, slot), llvms_shift_of(*opcode, slot))
          << opcode->name << ", operand " << slot;
      ++count;
    }
  }
  EXPECT_GT(count, 10000U);
}

TEST(Gfx1250, TheSameWmmasRunOnTheMatrixUnit) {
  unsigned count = 0;
  for (const Opcode* opcode : gfx1250().all()) {
    // LLVM also decodes gfx1200's WMMAs, which the manual does not have.
    if (!opcode->kinds.has(Kind::wmma) || !mc::name_of(opcode->real.value()).ends_with("_gfx1250"))
      continue;
    EXPECT_EQ(hazards::coexecution_slots(*opcode) != 0, reference::is_xdl_wmma(opcode->id))
        << opcode->name;
    ++count;
  }
  EXPECT_GT(count, 60U);
}

TEST(Gfx1250, TheSameOpcodesRunInTheDoublePrecisionPipeline) {
  for (const Opcode* opcode : gfx1250().all()) {
    if (!opcode->is_pseudo || opcode->is(Flag::transcendental)) continue;
    EXPECT_EQ(opcode->has(Trait::is_double_precision), reference::is_double_precision(opcode->id))
        << opcode->name;
  }
}

}  // namespace
}  // namespace wavehone::isa
