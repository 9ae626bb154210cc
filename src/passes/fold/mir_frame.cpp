// Folds MIR's frame indices where llc's frame lowering takes them, though no encoding would.
#include <algorithm>

#include "ir/alu.h"
#include "ir/editor.h"
#include "ir/frame.h"
#include "isa/constants.h"
#include "isa/folding.h"
#include "passes/fold/copy_propagation.h"
#include "passes/fold/fold.h"

namespace wavehone::passes {
namespace {

using analysis::DefUse;
using ir::Instruction;
using ir::Operand;
using ir::Position;
using mc::Role;

/// The offset of the stack object will join the sum's constant.
bool is_constant_sum(const Instruction& user, Role role) {
  if (role != Role::src0 && role != Role::src1) return false;
  return isa::adds_frame_offset(*user.opcode) && user.field(Role::clamp) == 0 &&
         user.find(role == Role::src0 ? Role::src1 : Role::src0)->is_constant();
}

/// The frame pointer will take the place of the scalar offset.
bool is_stack_access(const Instruction& user, const ir::Function& function) {
  if (!isa::takes_buffer_offset(*user.opcode)) return false;
  const Operand& offset = *user.find(Role::soffset);
  return ir::is_scratch_descriptor(*user.find(Role::srsrc), function) &&
         offset.same_value(*isa::inline_delivering(0, mc::ValueType::int32));
}

/// The opcode with which `user` takes a frame index in the slot with this role.
const isa::Opcode* opcode_for_frame_index(const Instruction& user, Role role, bool is_only_use,
                                          const ir::Function& function) {
  const bool is_scratch = user.opcode->is(isa::Flag::scratch);
  if (role == Role::saddr) return is_scratch ? user.opcode : nullptr;
  if (role == Role::vaddr && is_scratch) {
    // With an SGPR address, a negative offset meets errata.
    return user.field(Role::offset) >= 0 ? isa::scalar_address_form(*function.isa, *user.opcode)
                                         : nullptr;
  }
  if (role == Role::vaddr) return is_stack_access(user, function) ? user.opcode : nullptr;
  // Each sum may have to scale the frame pointer, which several users had better share.
  return is_only_use && is_constant_sum(user, role) ? user.opcode : nullptr;
}

// s = S_ADD_I32 %stack.0, k
// v = COPY s                  =>   v = V_ADD_U32 k, %stack.0
std::optional<Instruction> as_vector_address(const Instruction& scalar, const Operand& result,
                                             const ir::Function& function) {
  const isa::Opcode* form = isa::vector_address_form(*function.isa, *scalar.opcode);
  if (form == nullptr || scalar.is_pinned || !scalar.extra_operands().empty()) return {};
  Operand offset = *scalar.find(Role::src0);
  Operand base = *scalar.find(Role::src1);
  if (ir::is_frame_index(offset, function)) std::swap(offset, base);
  const bool is_virtual = offset.is_register() && offset.reg().is_virtual();
  if (!ir::is_frame_index(base, function) || !(is_virtual || offset.is_constant())) return {};
  if (!offset.is_literal()) form = function.isa->forms(*form).long_form;

  ir::Operands operands(form->slots.size(), Operand::field(0));
  operands[0] = result;
  operands[form->slot_of(Role::src0).value()] = offset;
  operands[form->slot_of(Role::src1).value()] = base;
  return Instruction::make(*form, operands);
}

}  // namespace

std::optional<Instruction> with_frame_index(const Instruction& user, unsigned index,
                                            const Operand& frame_index, bool is_only_use,
                                            const ir::Function& function) {
  const isa::Opcode* opcode =
      opcode_for_frame_index(user, user.opcode->slots[index].role, is_only_use, function);
  if (opcode == nullptr) return {};
  ir::Operands operands = llvm::to_vector<16>(user.explicit_operands());
  operands[index] = frame_index;
  return Instruction::make(*opcode, operands);
}

void compute_addresses_in_vgprs(ir::Function& function, analysis::AnalysisManager& analyses) {
  const DefUse& def_use = analyses.get<DefUse>();
  ir::Editor editor(function);
  std::vector<Position> dead;
  std::vector<mc::Register> extended;
  function.for_each_position([&](Position at) {
    const Instruction& copy = function[at];
    if (!is_copy(copy) || !is_virtual_in(copy.operands[0], mc::Bank::vgpr) ||
        !is_virtual_in(copy.operands[1], mc::Bank::sgpr))
      return;
    const mc::Register address = copy.operands[1].reg();
    const std::optional<Position> scalar = def_use.definition(address, at);
    if (!scalar || scalar->block != at.block) return;
    std::optional<Instruction> sum =
        as_vector_address(function[*scalar], copy.operands[0], function);
    if (!sum || def_use.uses(*scalar, address) != std::vector{at} ||
        !def_use.is_dead(*scalar, mc::named::scc))
      return;
    if (const Operand& offset = *sum->find(Role::src0); offset.is_register()) {
      if (!def_use.is_unclobbered(offset.reg(), *scalar, at)) return;
      extended.push_back(offset.reg());
    }
    editor.replace(at, std::move(*sum));
    dead.push_back(*scalar);
  });
  editor.clear_kills(extended);
  std::ranges::sort(dead);
  editor.erase_all(dead);
}

}  // namespace wavehone::passes
