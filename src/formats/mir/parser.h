// The parts of one line of a MIR body, as text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/mir/lexer.h"
#include "ir/instruction.h"

namespace wavehone::formats::mir {

struct OperandSyntax {
  std::string_view text;
  std::string_view value;  ///< without flags; of a register, only its name with "%" or "$"
  std::string_view subregister;
  std::string_view class_name;
  std::string_view suffix;  ///< a type or a tie, in parentheses
  ir::OperandFlags flags;
  bool is_register = false;
  std::uint32_t virtual_id = 0;  ///< left to the reader of the body
};

struct InstructionSyntax {
  std::string_view text;   ///< without a comment or a bundle's brace
  std::string_view flags;  ///< such as "nnan nofpexcept"
  std::string_view opcode;
  std::vector<OperandSyntax> operands;  ///< the results first
  std::string_view attachments;         ///< the debug location and its like
  std::string_view memory;              ///< from "::" on
};

InstructionSyntax parse_instruction(const Line& line);

/// The halves that an index such as "sub2_sub3" or "hi16" selects.
std::optional<mc::Register> parse_subregister(std::string_view name);
std::string name_of_subregister(mc::Register part);

/// Appends the flags of a register operand, each with a space after it.
void print_flags(ir::OperandFlags flags, bool is_before_equals, std::string& text);

}  // namespace wavehone::formats::mir
