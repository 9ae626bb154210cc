#include "ir/builder.h"

#include "isa/alu_ops.h"
#include "isa/traits.h"

namespace wavehone::ir {

Instruction make_nop(const isa::InstructionSet& set, unsigned wait_states) {
  return Instruction::make(*set.find("S_NOP"), {Operand::field(wait_states - 1)});
}

Instruction make_vector_nop(const isa::InstructionSet& set) {
  return Instruction::make(*set.find("V_NOP_e32"), {});
}

Instruction make_set_vgpr_msbs(const isa::InstructionSet& set, VgprMsbs previous, VgprMsbs next) {
  return Instruction::make(*set.find("S_SET_VGPR_MSB"),
                           {Operand::field(previous.bits << 8U | next.bits)});
}

Instruction make_swap(const isa::InstructionSet& set, Register x, Register y) {
  return Instruction::make(*set.find("V_SWAP_B32"),
                           {Operand::of(x), Operand::of(y), Operand::of(y), Operand::of(x)});
}

Instruction make_generic(const isa::InstructionSet& set, isa::Generic opcode, Operands operands) {
  return Instruction::make(*set.find(isa::name_of(opcode)), std::move(operands));
}

std::optional<Instruction> make_move(const isa::InstructionSet& set, Operand to, Operand from) {
  const isa::Opcode* opcode =
      from.is_register() ? isa::register_move(set, to.reg().bank, from.reg().bank)
                         : isa::constant_move(set, to.reg().bank, to.reg().dwords(), false);
  return opcode != nullptr ? std::optional(Instruction::make(*opcode, {to, from})) : std::nullopt;
}

std::vector<Instruction> make_waits(const isa::InstructionSet& set, const isa::Wait& wait) {
  std::vector<Instruction> waits;
  for (const auto& [name, field] : isa::encode_wait(wait, set.target())) {
    const isa::Opcode& opcode = *set.find(name);
    Operands operands;
    if (opcode.is(Flag::sopk)) operands.push_back(Operand::of(mc::named::null.element(0)));
    operands.push_back(Operand::field(field));
    waits.push_back(Instruction::make(opcode, operands));
  }
  return waits;
}

Instruction make_alu_wait(const isa::InstructionSet& set, std::int64_t counter_bits) {
  return Instruction::make(*set.find("S_WAITCNT_DEPCTR"),
                           {Operand::field(isa::no_alu_wait(set.target()) & ~counter_bits)});
}

}  // namespace wavehone::ir
