#include "formats/mir/printer.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "formats/mir/parser.h"
#include "isa/constants.h"
#include "support/text.h"

namespace wavehone::formats::mir {
namespace {

using ir::OperandFlag;

class Printer {
 public:
  Printer(const ir::Instruction& instruction, const ir::Function& function, const Names& names)
      : instruction_(instruction),
        function_(function),
        names_(names),
        old_(instruction.is_synthetic()
                 ? InstructionSyntax()
                 : parse_instruction(Line(names.instructions[instruction.source.offset]))) {}

  [[nodiscard]] std::string print() const {
    if (instruction_.is_pinned) return with_new_kills_and_classes();
    const isa::Opcode& opcode = *instruction_.opcode;
    std::string text;
    text.reserve(2 * old_.text.size());
    std::string_view separator;
    bool has_opcode = false;
    const auto end_results = [&] {
      if (std::exchange(has_opcode, true)) return;
      if (!text.empty()) text += " = ";
      if (!old_.flags.empty()) text.append(old_.flags).push_back(' ');
      text += opcode.name;
      separator = " ";
    };
    for (std::size_t index = 0; index < instruction_.operands.size(); ++index) {
      if (index >= opcode.mir_slots && index < opcode.slots.size()) continue;
      const ir::Operand& operand = instruction_.operands[index];
      if (!operand.is_definition() || operand.flags.has(OperandFlag::implicit)) end_results();
      text += std::exchange(separator, ", ");
      if (operand.is_register()) {
        print_flags(operand.flags, !has_opcode, text);
        operand.reg().is_virtual() ? print_virtual(operand, text) : print_physical(operand, text);
      } else {
        text += text_of(operand, index < opcode.slots.size() ? &opcode.slots[index] : nullptr);
      }
    }
    end_results();
    if (!old_.attachments.empty()) text.append(separator).append(old_.attachments);
    if (!old_.memory.empty()) text.append(" ").append(old_.memory);
    return text;
  }

 private:
  /// A pinned line may hold more than the IR does, so only kill flags and classes can change.
  [[nodiscard]] std::string with_new_kills_and_classes() const {
    const isa::Opcode& opcode = *instruction_.opcode;
    std::string text;
    const char* copied = old_.text.data();
    for (std::size_t index = 0; index < old_.operands.size(); ++index) {
      const OperandSyntax& written = old_.operands[index];
      const std::size_t ours =
          index < opcode.mir_slots ? index : index + opcode.slots.size() - opcode.mir_slots;
      std::string spelling(written.text);
      const ir::Operand& operand = instruction_.operands[ours];
      if (!written.class_name.empty() && operand.is_register() && operand.reg().is_virtual()) {
        spelling.replace(static_cast<std::size_t>(written.class_name.data() - written.text.data()),
                         written.class_name.size(),
                         names_.registers[operand.reg().virtual_id].class_name);
      }
      if (written.flags.has(OperandFlag::kill) && operand.is_register() &&
          !operand.flags.has(OperandFlag::kill)) {
        spelling = replace_first(spelling, "killed ", "").value_or(spelling);
      }
      text.append(copied, written.text.begin()).append(spelling);
      copied = written.text.data() + written.text.size();
    }
    return text.append(copied, old_.text.data() + old_.text.size());
  }

  /// The text of an operand that is not a register.
  [[nodiscard]] std::string text_of(const ir::Operand& operand, const mc::OperandInfo* slot) const {
    if (operand.is_opaque() && operand.number() < 0) {
      return fmt::format("%bb.{}",
                         names_.blocks.at(static_cast<std::size_t>(-1 - operand.number())));
    }
    if (operand.is_field() && slot == nullptr) {
      if (const auto part = ir::subregister_of(operand.number()))
        return "%subreg." + name_of_subregister(*part);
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
  void print_physical(const ir::Operand& operand, std::string& text) const {
    const auto is_implicit_half = [](const OperandSyntax& each) {
      return each.flags.has(OperandFlag::implicit) && each.value == "$vcc_lo";
    };
    const bool is_pair = operand.flags.has(OperandFlag::implicit) &&
                         operand.is(function_.target().lane_mask(mc::named::vcc)) &&
                         std::ranges::none_of(old_.operands, is_implicit_half);
    text += '$';
    text += is_pair ? "vcc" : mc::llvm_name_of(operand.reg());
  }

  /// A class may be written in one place only, so none is dropped.
  void print_virtual(const ir::Operand& operand, std::string& text) const {
    const mc::Register value = operand.reg();
    const RegisterName& known = names_.registers[value.virtual_id];
    text += known.name;
    if (value != function_.virtual_register(value.virtual_id))
      text += "." + name_of_subregister(value);
    const bool had_class = std::ranges::any_of(old_.operands, [&](const OperandSyntax& each) {
      return !each.class_name.empty() && each.value == known.name &&
             each.flags.has(OperandFlag::definition) == operand.is_definition();
    });
    // An undefined register may have had its class only on a line that has gone.
    const bool is_new_undefined =
        operand.flags.has(OperandFlag::undef) &&
        std::ranges::count(old_.operands, known.name, &OperandSyntax::value) == 0;
    const bool needs_class = operand.is_definition() || is_new_undefined;
    if (had_class || (needs_class && !known.is_declared && !known.class_name.empty())) {
      text.append(":").append(known.class_name);
    }
    text += known.type;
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
