#include "formats/dwarf/line_table.h"

#include <llvm/BinaryFormat/Dwarf.h>

namespace wavehone::formats::dwarf {

using namespace llvm::dwarf;
using Kind = LineStep::Kind;

LineTable::LineTable(std::uint64_t offset, Reader& section)
    : start(offset), program_(section.unit()) {
  format = read_version(program_);
  if (format.version >= 5) {
    format.address_size = program_.address_size();
    program_.byte();  // size of a segment selector
  }
  Reader header = program_.block(program_.section_offset().value());
  program_start = program_.offset();
  instruction_length = header.byte();
  const std::uint8_t operations = format.version >= 4 ? header.byte() : 1;
  if (operations > 1) header.unsupported("VLIW bundles of size", operations);
  header.byte();  // whether rows begin as statements
  line_base_ = static_cast<std::int8_t>(header.byte());
  line_range = header.byte();
  opcode_base = header.byte();
  if (instruction_length == 0 || line_range == 0) header.malformed("a unit of advance is zero");
  if (opcode_base <= DW_LNS_fixed_advance_pc) header.unsupported("opcode base", opcode_base);
  operand_counts_ = header.bytes(opcode_base - 1);
}

std::vector<LineStep> LineTable::read_sequence() {
  std::vector<LineStep> steps;
  LineStep step;
  while (!at_end() && step.kind != Kind::end_sequence) {
    step = {.offset = program_.offset(), .state = step.state};
    step.opcode = program_.byte();
    if (step.opcode >= opcode_base) {
      run_special(step);
    } else if (step.opcode == DW_LNS_extended_op) {
      run_extended(step);
    } else {
      run_standard(step);
    }
    step.size = program_.offset() - step.offset;
    steps.push_back(step);
  }
  return steps;
}

void LineTable::run_special(LineStep& step) const {
  step.kind = Kind::special;
  step.state.address.value += advance_of(step.opcode) * instruction_length;
  step.state.line += line_base_ + ((step.opcode - opcode_base) % line_range);
}

void LineTable::run_standard(LineStep& step) {
  const auto advance = [&](std::uint64_t bytes) {
    step.kind = Kind::advance;
    step.state.address.value += bytes;
  };
  switch (step.opcode) {
    case DW_LNS_copy: step.kind = Kind::copy; break;
    case DW_LNS_advance_pc: advance(program_.leb128().value() * instruction_length); break;
    case DW_LNS_const_add_pc: advance(constant_advance() * instruction_length); break;
    case DW_LNS_fixed_advance_pc: {
      const Field distance = program_.fixed(2);
      if (distance.relocation != nullptr) program_.malformed("an advance is relocated");
      advance(distance.value());
      break;
    }
    case DW_LNS_advance_line: step.state.line += program_.signed_leb128(); break;
    case DW_LNS_set_file: step.state.file = program_.leb128().value(); break;
    case DW_LNS_set_column: step.state.column = program_.leb128().value(); break;
    default:
      for (auto left = load<std::uint8_t>(operand_counts_, step.opcode - 1); left != 0; --left) {
        program_.leb128();
      }
  }
}

void LineTable::run_extended(LineStep& step) {
  Reader operands = program_.block(program_.leb128().value());
  const std::uint8_t opcode = operands.byte();
  if (opcode == DW_LNE_end_sequence) step.kind = Kind::end_sequence;
  if (opcode != DW_LNE_set_address) return;

  const std::uint64_t size = operands.remaining();
  if (size != 4 && size != 8) operands.unsupported("address size", size);
  step.kind = Kind::set_address;
  step.operand = operands.fixed(size);
  step.state.address = step.operand.address;
}

}  // namespace wavehone::formats::dwarf
