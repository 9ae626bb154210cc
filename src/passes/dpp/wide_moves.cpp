#include "passes/dpp/wide_moves.h"

#include "ir/editor.h"
#include "ir/encoding/select.h"
#include "isa/alu_ops.h"
#include "isa/dpp_forms.h"
#include "passes/dpp/move.h"

namespace wavehone::passes {
namespace {

using ir::Instruction;
using ir::Operand;
using ir::Role;

/// The move `original` as an instruction of `opcode`, with these registers.
Instruction make_move(const isa::Opcode& opcode, const Instruction& original, const Operand& result,
                      const Operand& old, const Operand& source) {
  ir::Operands operands{result};
  for (const mc::OperandInfo& slot : std::span(opcode.slots).subspan(1))
    operands.push_back(Operand::field(original.field(slot.role)));
  operands[opcode.slot_of(Role::old).value()] = old;
  operands[opcode.slot_of(Role::src0).value()] = source;
  return Instruction::make(opcode, operands);
}

Operand dword_of(const Operand& whole, unsigned index) {
  Operand part(Operand::of(whole.reg().element(index)), whole.flags);
  part.flags.remove(ir::OperandFlag::kill);
  return part;
}

//                                        l = V_MOV_B32_dpp old.sub0, a.sub0
// t = V_MOV_B64_DPP_PSEUDO old, a   =>   h = V_MOV_B32_dpp old.sub1, a.sub1
//                                        t = REG_SEQUENCE l, sub0, h, sub1
void split(const DppMove& move, ir::Editor& editor) {
  const isa::InstructionSet& set = *editor.function().isa;
  const Instruction& original = editor.function()[move.at];
  const isa::Opcode& narrow =
      *set.forms(*isa::register_move(set, mc::Bank::vgpr, mc::Bank::vgpr)).short_dpp;
  ir::Operands elements;
  for (const unsigned index : {0U, 1U}) {
    const Operand half = Operand::of(editor.add_virtual_register(narrow.slots[0].registers));
    editor.insert(move.at, make_move(narrow, original, half, dword_of(*move.dpp.old, index),
                                     dword_of(move.source, index)));
    elements.append({half, Operand::field(ir::subregister_field(move.result.element(index)))});
  }
  Instruction sequence =
      ir::make_generic(set, isa::Generic::reg_sequence, {original.operands[0], elements[0]});
  for (const Operand& each : std::span(elements).subspan(1)) sequence.operands.push_back(each);
  editor.replace(move.at, std::move(sequence));
}

}  // namespace

bool lower_wide_moves(ir::Function& function, analysis::AnalysisManager& analyses) {
  const auto& def_use = analyses.get<analysis::DefUse>();
  std::vector<DppMove> moves;
  function.for_each_position([&](ir::Position at) {
    const std::optional<DppMove> move = DppMove::of(def_use, at);
    if (move && move->result.dwords() == 2 && !function[at].opcode->real &&
        !outside_ssa_form(*move, function))
      moves.push_back(*move);
  });
  ir::Editor editor(function);
  for (const DppMove& move : moves) {
    const Instruction& original = function[move.at];
    std::optional<Instruction> whole;
    if (const isa::Opcode* wide = isa::wide_dpp_move(*function.isa))
      whole = make_move(*wide, original, original.operands[0], *move.dpp.old, move.source);
    if (whole && ir::is_legal(*whole, function)) {
      editor.replace(move.at, std::move(*whole));
    } else {
      split(move, editor);
    }
  }
  editor.commit();
  return !moves.empty();
}

}  // namespace wavehone::passes
