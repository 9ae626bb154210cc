#include "formats/mir/printer.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/mir/syntax.h"
#include "isa/constants.h"
#include "support/text.h"

namespace wavehone::formats::mir {
namespace {

using ir::Mark;

class Printer {
 public:
  Printer(const ir::Instruction& instruction, const ir::Function& function, const Names& names)
      : instruction_(instruction), function_(function), names_(names) {
    if (instruction.origin_size != 0)
      old_ = parse_instruction(names.instructions[instruction.origin]);
  }

  [[nodiscard]] std::string print() const {
    const isa::Opcode& opcode = *instruction_.opcode;
    std::vector<std::string> results;
    std::vector<std::string> operands;
    for (std::size_t index = 0; index < instruction_.operands.size(); ++index) {
      if (index >= opcode.mir_slots && index < opcode.slots.size()) continue;
      const ir::Operand& operand = instruction_.operands[index];
      const mc::Slot* slot = index < opcode.slots.size() ? &opcode.slots[index] : nullptr;
      const bool is_result =
          operands.empty() && operand.is_definition() && !operand.marks.has(Mark::implicit);
      (is_result ? results : operands).push_back(text_of(operand, slot, is_result));
    }
    if (!old_.attachments.empty()) operands.emplace_back(old_.attachments);

    std::string text = results.empty() ? "" : fmt::format("{} = ", fmt::join(results, ", "));
    if (!old_.flags.empty()) text += fmt::format("{} ", old_.flags);
    text += opcode.name;
    if (!operands.empty()) text += fmt::format(" {}", fmt::join(operands, ", "));
    if (!old_.memory.empty()) text += fmt::format(" {}", old_.memory);
    return text;
  }

 private:
  [[nodiscard]] std::string text_of(const ir::Operand& operand, const mc::Slot* slot,
                                    bool is_result) const {
    if (operand.is_register()) {
      return flags_of(operand.marks, is_result) +
             (operand.reg().is_virtual() ? virtual_name(operand) : physical_name(operand));
    }
    if (operand.is_opaque())
      return std::string(names_.opaque.at(static_cast<std::size_t>(operand.number())));
    if (operand.is_field() || slot == nullptr) return std::to_string(operand.number());
    for (const OperandSyntax& written : old_.operands) {
      const std::optional<std::int64_t> number = parse_integer(written.value);
      const auto meant = number ? isa::constant_written_as(*number, *slot) : std::nullopt;
      if (meant && meant->same_value(operand)) return std::string(written.value);
    }
    return std::to_string(isa::written_number(operand, slot->type));
  }

  /// `llc` prints an implicit VCC of wave32 as `$vcc_lo`, but reads only `$vcc`.
  [[nodiscard]] std::string physical_name(const ir::Operand& operand) const {
    const auto is_implicit_half = [](const OperandSyntax& each) {
      return each.marks.has(Mark::implicit) && each.value == "$vcc_lo";
    };
    if (operand.marks.has(Mark::implicit) &&
        operand.is(function_.target().lane_mask(mc::named::vcc)) &&
        std::ranges::none_of(old_.operands, is_implicit_half)) {
      return "$vcc";
    }
    return "$" + mc::llvm_name_of(operand.reg());
  }

  /// A class may be written in one place only, so none is dropped.
  [[nodiscard]] std::string virtual_name(const ir::Operand& operand) const {
    const mc::Register value = operand.reg();
    const RegisterName& known = names_.registers[value.virtual_id];
    std::string text = known.name;
    if (value != function_.virtual_register(value.virtual_id))
      text += "." + name_of_subregister(value);
    const bool had_class = std::ranges::any_of(old_.operands, [&](const OperandSyntax& each) {
      return each.value == known.name && !each.class_name.empty() &&
             each.marks.has(Mark::definition) == operand.is_definition();
    });
    if (had_class || (operand.is_definition() && !known.is_declared && !known.class_name.empty())) {
      text += ":" + known.class_name;
    }
    return text;
  }

  const ir::Instruction& instruction_;
  const ir::Function& function_;
  const Names& names_;
  InstructionSyntax old_;
};

}  // namespace

std::string print(const ir::Instruction& instruction, const ir::Function& function,
                  const Names& names) {
  return Printer(instruction, function, names).print();
}

}  // namespace wavehone::formats::mir
