// In MIR, every MFMA of every target takes its other form to be rid of the copies around it.
#include <gtest/gtest.h>

#include "../dwarf/toolchain.h"
#include "driver/optimise.h"
#include "formats/mir/mir.h"
#include "mc/register_classes.h"
#include "reference.h"

namespace wavehone {
namespace {

using mc::Bank;

struct Case {
  const isa::Opcode* mfma;
  Bank bank;  ///< of its accumulator
};

std::vector<Case> cases_of(const isa::InstructionSet& set) {
  std::vector<Case> cases;
  for (const isa::Opcode* opcode : set.all()) {
    for (const Bank bank : {Bank::vgpr, Bank::agpr}) {
      if (opcode->matrix && mc::describe(*opcode->slots[0].registers).banks.has(bank))
        cases.push_back({opcode, bank});
    }
  }
  return cases;
}

std::string class_for(const mc::OperandInfo& slot, Bank bank, const isa::Target& target) {
  const char letter = bank == Bank::agpr ? 'a' : 'v';
  const unsigned bits = 16 * mc::describe(*slot.registers).halves;
  if (bits == 32) return fmt::format("{}gpr_32", letter);
  const bool is_aligned = target.has(isa::Feature::unified_register_file);
  return fmt::format("{}reg_{}{}", letter, bits, is_aligned ? "_align2" : "");
}

/// The accumulator comes from the other bank, and goes back there.
std::string function_for(Case each, std::size_t number, const isa::Target& target) {
  const isa::Opcode& mfma = *each.mfma;
  const std::string own = class_for(mfma.slots[0], each.bank, target);
  const std::string other =
      class_for(mfma.slots[0], each.bank == Bank::agpr ? Bank::vgpr : Bank::agpr, target);
  std::string text = fmt::format("---\nname: f{}\nbody: |\n  bb.0:\n", number);
  std::string operands;
  for (std::size_t index = 1; index < mfma.mir_slots; ++index) {
    const mc::OperandInfo& slot = mfma.slots[index];
    if (!slot.registers) {
      operands += "0, ";
    } else if (slot.role == mc::Role::src2) {
      operands += "%1, ";
    } else {
      text +=
          fmt::format("    %s{}:{} = IMPLICIT_DEF\n", index, class_for(slot, Bank::vgpr, target));
      operands += fmt::format("%s{}, ", index);
    }
  }
  for (const mc::Register use : mfma.implicit_uses)
    operands += fmt::format("implicit ${}, ", mc::llvm_name_of(use));
  operands.resize(operands.size() - 2);
  return text + fmt::format(R"(    S_NOP 0, implicit-def %0:{0}
    %1:{1} = COPY %0
    {2}%2:{1} = {3} {4}
    %3:{0} = COPY %2
    S_ENDPGM 0, implicit %3
...
)",
                            other, own, mfma.slots[0].is_early_clobber ? "early-clobber " : "",
                            mfma.name, operands);
}

std::string module_for(std::span<const Case> cases, const isa::Target& target) {
  std::string text;
  for (std::size_t index = 0; index < cases.size(); ++index)
    text += function_for(cases[index], index, target);
  return text;
}

void expect_other_form(Case each, const ir::Function& result) {
  SCOPED_TRACE(each.mfma->name);
  const std::vector<ir::Instruction>& code = result.blocks[0].instructions;
  for (const ir::Instruction& instruction : code) EXPECT_NE(instruction.opcode->name, "COPY");
  const ir::Instruction& mfma = code[code.size() - 2];
  EXPECT_NE(mfma.operands[0].reg().bank, each.bank);
  if (each.mfma->matrix->is_sparse) {
    EXPECT_EQ(mfma.opcode, each.mfma);
  } else {
    const auto [vgprs, agprs] = each.bank == Bank::vgpr ? std::pair(each.mfma, mfma.opcode)
                                                        : std::pair(mfma.opcode, each.mfma);
    EXPECT_EQ(reference::related(vgprs->id, reference::Relation::agpr_form), agprs->id);
  }
}

driver::OptimiseResult optimise(const std::string& text, const std::string& chip) {
  return driver::optimise("k.mir", text, {.input = {.cpu = chip}, .passes = "mfma"});
}

TEST(MfmaForms, EveryOneSwitches) {
  for (const std::string chip : {"gfx90a", "gfx942", "gfx950"}) {
    SCOPED_TRACE(chip);
    const isa::Target target = isa::Target::of(isa::require_chip(chip));
    const std::vector<Case> cases = cases_of(isa::InstructionSet::of(target));
    const auto is_mac = [](Case each) {
      return each.mfma->name.find("_mac_") != std::string::npos;
    };
    EXPECT_GE(cases.size(), 80U);
    EXPECT_GE(std::ranges::count_if(cases, is_mac), 20);

    const driver::OptimiseResult optimised = optimise(module_for(cases, target), chip);
    EXPECT_TRUE(optimised.notes.empty()) << optimised.notes.front().message;
    const auto result = formats::open_mir("k.mir", optimised.bytes, {.cpu = chip});
    ASSERT_EQ(result->module().functions.size(), cases.size());
    for (std::size_t index = 0; index < cases.size(); ++index)
      expect_other_form(cases[index], result->module().functions[index]);
    EXPECT_NO_THROW(wavehone::testing::verify_mir(optimised.bytes, chip));
  }
}

TEST(MfmaForms, NoneSwitchesOnGfx908) {
  const isa::Target target = isa::Target::of(isa::require_chip("gfx908"));
  const std::vector<Case> cases = cases_of(isa::InstructionSet::of(target));
  EXPECT_GE(cases.size(), 20U);
  const std::string text = module_for(cases, target);
  EXPECT_EQ(optimise(text, "gfx908").bytes, text);
}

}  // namespace
}  // namespace wavehone
