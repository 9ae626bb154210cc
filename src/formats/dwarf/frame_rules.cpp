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

/// The column of the canonical frame address (CFA). The other columns are registers.
constexpr std::uint64_t cfa_column = UINT64_MAX;

class RuleFinder {
 public:
  RuleFinder(const Fde& fde, const RegisterUseVisitor& visit)
      : fde_(fde), visit_(visit), location_(fde.start.address) {}

  void run() {
    const Cie& cie = fde_.cie;
    for (Reader initial = cie.instructions; !initial.at_end();)
      apply(read_frame_instruction(initial, cie));
    initial_rules_ = rules_;
    for (Reader program = fde_.instructions; !program.at_end();)
      apply(read_frame_instruction(program, cie));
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
      return registers_in(instruction.expression, fde_.cie.address_size,
                          fde_.instructions.offset_size());
    };
    switch (instruction.opcode) {
      case DW_CFA_set_loc: location_ = instruction.location.address; return;
      case DW_CFA_advance_loc:
        location_.value += instruction.location.stored * fde_.cie.code_alignment;
        return;
      case DW_CFA_def_cfa:
      case DW_CFA_def_cfa_sf:
      case DW_CFA_def_cfa_register:
      case DW_CFA_LLVM_def_aspace_cfa:
      case DW_CFA_LLVM_def_aspace_cfa_sf: return set(cfa_column, {{first}});
      case DW_CFA_def_cfa_expression: return set(cfa_column, in_expression());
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
        // A later DW_CFA_restore_state may revive these rules, so assume that they hold to the end.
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
    if (const auto code = extent_between(fde_.instructions.file(), rule.start, until))
      visit_({rule.registers, {&*code, 1}});
  }

  [[nodiscard]] Address end() const { return fde_.start.address + fde_.length.address; }

  const Fde& fde_;
  const RegisterUseVisitor& visit_;
  Address location_;
  std::map<std::uint64_t, Rule> rules_;  ///< by column
  std::map<std::uint64_t, Rule> initial_rules_;
};

}  // namespace

void visit_frame_rules(const ElfFile& file, const RegisterUseVisitor& visit) {
  for (const ElfSection& section : file.sections) {
    if (section.name != ".debug_frame" && section.name != ".eh_frame") continue;
    for_each_fde({file, section}, [&](const Fde& each) { RuleFinder(each, visit).run(); });
  }
}

}  // namespace wavehone::formats::dwarf
