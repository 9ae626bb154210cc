#include "ir/printer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "ir/encoding/codec.h"
#include "ir/encoding/vgpr_msbs.h"

namespace wavehone::ir {
namespace {

std::string print(const Operand& operand) {
  if (!operand.is_register())
    return fmt::format("{}{:#x}", operand.is_opaque() ? "symbol " : "", operand.number());
  const Register value = operand.reg();
  return fmt::format("{}{}{}", operand.flags.has(OperandFlag::implicit) ? "implicit " : "",
                     operand.is_definition() ? "def " : "",
                     value.is_virtual() ? fmt::format("%{}[{}:{}]", value.virtual_id, value.index(),
                                                      value.end_index() - 1)
                                        : mc::to_string(value));
}

std::string history_of(const Instruction& instruction) {
  if (instruction.is_synthetic()) return "new";
  return fmt::format("{:#x}{}{}{}", instruction.source.offset,
                     instruction.is_edited ? " edited" : "", instruction.is_moved ? " moved" : "",
                     instruction.is_pinned ? " pinned" : "");
}

}  // namespace

std::string print(const Instruction& instruction, const Function& function) {
  if (const auto code = function.is_mir() ? std::nullopt : encode(instruction, *function.isa))
    return function.isa->codec().print(*code, high_bits_of(instruction));
  std::string text(instruction.opcode->name);
  const char* separator = " ";
  for (const Operand& operand : instruction.operands)
    text += std::exchange(separator, ", ") + print(operand);
  return text;
}

std::string print(const Function& function) {
  std::string text = fmt::format("function {}\n", function.name);
  for (BlockIndex index = 0; index < function.blocks.size(); ++index) {
    const Block& block = function.blocks[index];
    if (block.kind != Block::Kind::code) {
      text += fmt::format("block {}: {} bytes of {}\n", index, block.source.size,
                          block.kind == Block::Kind::data ? "data" : "padding");
      continue;
    }
    text += fmt::format("block {}:{}{} to [{}]\n", index, block.is_entry ? " entry" : "",
                        block.is_exit ? " exit" : "", fmt::join(block.successors, ", "));
    for (const Instruction& each : block.instructions) {
      text += fmt::format("  i{:<5} {:<60} ; {}\n", static_cast<std::uint32_t>(each.id),
                          print(each, function), history_of(each));
    }
  }
  return text;
}

}  // namespace wavehone::ir
