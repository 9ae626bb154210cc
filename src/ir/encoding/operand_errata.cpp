#include "ir/encoding/operand_errata.h"

#include <algorithm>
#include <array>

namespace wavehone::ir {
namespace errata {
namespace {

/// The first explicit source that overlaps `written`, apart from a tied source and a lane mask.
std::optional<Register> value_in(const Instruction& instruction, Register written) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (written.overlaps(mc::named::null)) return {};
  for (unsigned index = 0; index < opcode.slots.size(); ++index) {
    const mc::OperandInfo& slot = opcode.slots[index];
    const Operand& operand = instruction.operands[index];
    const bool is_mask = slot.role == Role::src2 && opcode.kinds.has(isa::Kind::takes_lane_mask);
    if (operand.is_use() && operand.overlaps(written) && !slot.tied_to && !is_mask)
      return operand.reg();
  }
  return {};
}

}  // namespace

bool is_wide_multiply_add(const isa::Opcode& opcode) {
  return opcode.has(isa::Trait::is_wide_multiply_add);
}

bool is_packed_f32(const isa::Opcode& opcode) { return opcode.has(isa::Trait::is_packed_f32); }

bool is_packed_fma(const isa::Opcode& opcode) {
  return is_packed_f32(opcode) && opcode.slot_of(Role::src2);
}

bool writes_lane_mask(const isa::Opcode& opcode) {
  return opcode.is_vector_alu() && !opcode.kinds.has(isa::Kind::lane_read) &&
         (opcode.slot_of(Role::sdst) || !opcode.implicit_definitions.empty());
}

bool is_scalar_load(const isa::Opcode& opcode) {
  return opcode.is(Flag::smem) && !opcode.slots.empty() && opcode.slots[0].is_definition;
}

bool is_ordered_count(const isa::Opcode& opcode) {
  return opcode.has(isa::Trait::is_ordered_count);
}

bool is_block_load(const isa::Opcode& opcode) { return opcode.has(isa::Trait::is_block_load); }

std::optional<Register> source_in_result(const Instruction& instruction,
                                         const isa::Target& /*target*/) {
  const Operand& result = instruction.operands[0];
  return result.is_register() ? value_in(instruction, result.reg()) : std::nullopt;
}

// op_sel:[0,1,0]
std::optional<Register> high_second_factor(const Instruction& fma, const isa::Target& /*target*/) {
  const auto selects_high = [&](Role modifiers) {
    constexpr std::int64_t op_sel = 4;
    return (fma.field(modifiers) & op_sel) != 0;
  };
  const Operand& factor = *fma.find(Role::src1);
  if (selects_high(Role::src0_modifiers) || !selects_high(Role::src1_modifiers) ||
      selects_high(Role::src2_modifiers) || !factor.is_register()) {
    return {};
  }
  return factor.reg();
}

// A source's modifiers are the operand just before it.
std::optional<Register> high_scalar_dword(const Instruction& packed,
                                          const isa::Target& /*target*/) {
  constexpr std::int64_t op_sel_bits = 0xc;
  for (const Role role : {Role::src0, Role::src1, Role::src2}) {
    const std::optional<unsigned> slot = packed.opcode->slot_of(role);
    if (!slot || !packed.operands[*slot].is_register()) continue;
    const Register source = packed.operands[*slot].reg();
    if (source.is_scalar() && (packed.operands[*slot - 1].number() & op_sel_bits) != 0)
      return source;
  }
  return {};
}

// Of a lane mask among the sources, the second pass reads only the high half.
std::optional<Register> value_in_lane_mask(const Instruction& instruction,
                                           const isa::Target& target) {
  if (target.wave_size != 64) return {};
  for (const Operand& mask : instruction.operands) {
    if (!mask.is_definition() || !mask.is_register() || !mask.reg().is_scalar()) continue;
    if (const auto source = value_in(instruction, mask.reg().element(0))) return source;
  }
  return {};
}

// A load of one dword completes or fails as a whole.
std::optional<Register> replayed_address(const Instruction& load, const isa::Target& target) {
  const Operand& result = load.operands[0];
  if (target.xnack == isa::Xnack::off || !result.is_register() || result.reg().dwords() == 1)
    return {};
  return value_in(load, result.reg());
}

}  // namespace errata

bool meets_operand_erratum(const Instruction& instruction, const isa::Target& target) {
  constexpr std::array table{errata::mad64_overlap,      errata::packed_fma_op_sel,
                             errata::packed_scalar_pair, errata::wave64_mask_overlap,
                             errata::xnack_load_overlap, errata::ordered_count_overlap,
                             errata::block_load_overlap};
  return std::ranges::any_of(table, [&](const OperandErratum& row) {
    return target.may_run_on(row.targets) && row.concerns(*instruction.opcode) &&
           row.culprit(instruction, target);
  });
}

}  // namespace wavehone::ir
