#include "emulator/vgpr_msbs.h"

#include "emulator/bit_fields.h"
#include "emulator/fault.h"
#include "emulator/wave.h"

namespace wavehone::emulator {

std::optional<MsbField> msb_field_of(const isa::Opcode& opcode, unsigned slot) {
  using enum ir::Role;
  const mc::OperandInfo& operand = opcode.slots[slot];
  // An accumulator or an old value is the destination. A swap ties src0 to a second result.
  if (operand.tied_to && operand.role != src0) return MsbField::destination;
  if (operand.is_definition && operand.role == other) return MsbField::src0;
  switch (operand.role) {
    case vdst:
    case vdst_in:
    case dual_vdst:
    case old: return MsbField::destination;
    case src0:
    case dual_src0:
    case addr:
    case vaddr: return MsbField::src0;
    case src1:
    case dual_src1:
      // The MK forms have their constant in the place of the second source.
      return opcode.slots[slot - 1].is_implied_literal() ? MsbField::src2 : MsbField::src1;
    case data0: return MsbField::src1;
    case src2:
    case dual_src2:
    case data1: return MsbField::src2;
    case vdata: return opcode.is(ir::Flag::flat) ? MsbField::src1 : MsbField::destination;
    case scale_src0:
    case scale_src1: return {};
    default: fault("has a VGPR in a place that is not modelled");
  }
}

ir::Instruction with_vgpr_msbs(ir::Instruction instruction, unsigned msbs) {
  for (unsigned slot = 0; slot < instruction.opcode->slots.size(); ++slot) {
    const ir::Operand operand = instruction.operands[slot];
    if (!operand.is_register() || operand.reg().bank != Bank::vgpr) continue;
    const std::optional<MsbField> field = msb_field_of(*instruction.opcode, slot);
    if (!field) continue;
    if (msbs == Wave::unsettled_msbs)
      fault(
          "names a VGPR after an s_setreg_imm32_b32 that may have changed its number's high bits");
    constexpr unsigned halves_in_bank = 2 * 256;
    Register whole = operand.reg();
    whole.first_half += halves_in_bank * bit_field(msbs, 2 * static_cast<unsigned>(*field), 2);
    if (whole.end_index() > mc::max_vgprs)
      fault("uses v{}, which is past the last VGPR", whole.end_index() - 1);
    instruction.operands.set(slot, {mc::Operand::of(whole), operand.flags});
  }
  return instruction;
}

}  // namespace wavehone::emulator
