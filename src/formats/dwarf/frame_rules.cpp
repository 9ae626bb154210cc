// Finds the registers that the rules of call frame information read, and the code that each rule
// holds for: from its place in the description to the next rule for the same column.
#include <cstdint>
#include <map>
#include <utility>

#include <llvm/BinaryFormat/Dwarf.h>

#include "formats/dwarf/expressions.h"
#include "formats/dwarf/frame_entries.h"
#include "formats/dwarf/register_uses.h"

namespace wavehone::formats::dwarf {
namespace {

using namespace llvm::dwarf;

/// Registers are the other columns of the table of rules.
constexpr std::uint64_t frame_address_column = UINT64_MAX;

class RuleFinder {
 public:
  RuleFinder(const Description& description, const RegisterUseVisitor& visit)
      : description_(description), visit_(visit), location_(description.start.address) {}

  void run() {
    const CommonInformation& common = description_.common;
    for (Reader initial = common.instructions; !initial.at_end();)
      apply(read_frame_instruction(initial, common));
    initial_rules_ = rules_;
    for (Reader program = description_.instructions; !program.at_end();)
      apply(read_frame_instruction(program, common));
    for (const auto& [column, rule] : rules_) report(rule, end());
  }

 private:
  struct Rule {
    NamedRegisters registers;
    Address start;
  };

  void apply(const FrameInstruction& instruction) {
    const auto [first, second] = instruction.numbers;
    const auto in_expression = [&] {
      return registers_in(*instruction.expression, description_.common.address_size);
    };
    switch (instruction.opcode) {
      case DW_CFA_set_loc: location_ = instruction.location.address; return;
      case DW_CFA_advance_loc:
        location_.value += instruction.location.stored * description_.common.code_alignment;
        return;
      case DW_CFA_def_cfa:
      case DW_CFA_def_cfa_sf:
      case DW_CFA_def_cfa_register:
      case DW_CFA_LLVM_def_aspace_cfa:
      case DW_CFA_LLVM_def_aspace_cfa_sf: return set(frame_address_column, {{first}});
      case DW_CFA_def_cfa_expression: return set(frame_address_column, in_expression());
      case DW_CFA_same_value: return set(first, {{first}});
      case DW_CFA_register: return set(first, {{second}});
      case DW_CFA_expression:
      case DW_CFA_val_expression: return set(first, in_expression());
      case DW_CFA_restore:
      case DW_CFA_restore_extended: {
        const auto initial = initial_rules_.find(first);
        return set(first, initial == initial_rules_.end() ? NamedRegisters{{first}}
                                                          : initial->second.registers);
      }
      case DW_CFA_undefined:
      case DW_CFA_offset:
      case DW_CFA_offset_extended:
      case DW_CFA_offset_extended_sf:
      case DW_CFA_val_offset:
      case DW_CFA_val_offset_sf: return set(first, {});
      case DW_CFA_remember_state:
        // These rules may come back anywhere, so they are taken to hold to the end.
        for (const auto& [column, rule] : std::exchange(rules_, {})) report(rule, end());
        return;
      default: return;
    }
  }

  void set(std::uint64_t column, NamedRegisters registers) {
    report(std::exchange(rules_[column], {std::move(registers), location_}), location_);
  }

  void report(const Rule& rule, const Address& until) const {
    if (rule.registers.empty()) return;
    if (const auto code = extent_between(description_.instructions.file(), rule.start, until))
      visit_({rule.registers, {&*code, 1}});
  }

  [[nodiscard]] Address end() const {
    return description_.start.address + description_.length.address;
  }

  const Description& description_;
  const RegisterUseVisitor& visit_;
  Address location_;
  std::map<std::uint64_t, Rule> rules_;  ///< by column
  std::map<std::uint64_t, Rule> initial_rules_;
};

}  // namespace

void visit_frame_rules(const ElfFile& file, const RegisterUseVisitor& visit) {
  for (const ElfSection& section : file.sections) {
    if (section.name != ".debug_frame" && section.name != ".eh_frame") continue;
    for_each_description({file, section},
                         [&](const Description& each) { RuleFinder(each, visit).run(); });
  }
}

}  // namespace wavehone::formats::dwarf
