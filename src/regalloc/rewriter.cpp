#include "regalloc/rewriter.h"

#include "ir/editor.h"
#include "ir/encoding/select.h"

namespace wavehone::regalloc {

bool renumber(ir::Function& function, const Webs& webs, const Assignment& assignment) {
  ir::Editor editor(function);
  std::vector<ir::Position> identity_copies;
  for (auto ref = webs.operand_refs.begin(); ref != webs.operand_refs.end();) {
    const ir::Position at = ref->at;
    const ir::Instruction& instruction = function[at];
    ir::Operands operands = llvm::to_vector<16>(instruction.explicit_operands());
    bool has_moved = false;
    for (; ref != webs.operand_refs.end() && ref->at == at; ++ref) {
      ir::Operand& operand = operands[ref->slot];
      const PhysReg place = assignment.register_of(*ref);
      const mc::Register moved = mc::Register::of(place.bank, place.index, operand.reg().dwords());
      has_moved = has_moved || !operand.is(moved);
      operand = {ir::Operand::of(moved), operand.flags};
    }
    if (!has_moved) continue;
    if (is_vector_copy(instruction, *function.isa) && operands[0].same_value(operands[1])) {
      // A block keeps one instruction, for the branches that come to it.
      editor.replace(at, ir::make_nop(*function.isa, 1));
      identity_copies.push_back(at);
    } else if (auto moved = ir::in_any_bank_form(*instruction.opcode, operands, function)) {
      editor.replace(at, std::move(*moved));
    } else {
      return false;
    }
  }
  editor.erase_all(identity_copies);
  return true;
}

}  // namespace wavehone::regalloc
