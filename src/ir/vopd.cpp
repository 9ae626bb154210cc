#include "ir/vopd.h"

#include "isa/vopd.h"

namespace wavehone::ir {

std::vector<Instruction> split_vopd(const Instruction& instruction, const Function& function) {
  const auto halves = isa::dual_halves(*instruction.opcode, *function.isa);
  if (!halves || instruction.is_pinned || function.is_mir()) return {instruction};

  std::vector<Instruction> parts;
  std::size_t next = halves->size();
  for (const isa::Opcode* opcode : *halves) {
    Operands operands{instruction.operands[parts.size()]};
    while (operands.size() < opcode->slots.size()) operands.push_back(instruction.operands[next++]);
    parts.push_back(Instruction::make(*opcode, operands));
  }
  return parts;
}

}  // namespace wavehone::ir
