#include "hazards/rules/matchers.h"

#include "mc/register_classes.h"

namespace wavehone::hazards {
namespace {

using mc::Role;

bool is_lane_mask(const isa::Opcode& opcode, const ir::Operand& operand,
                  const mc::OperandInfo* slot) {
  if (slot == nullptr) return operand.overlaps(mc::named::vcc);
  return opcode.kinds.has(Kind::takes_lane_mask) && !opcode.kinds.has(Kind::div_fmas) &&
         slot->role == Role::src2;
}

/// A quick necessary condition for `is_in_class`.
bool has_direction_of(OperandClass part, const ir::Operand& operand) {
  return part == OperandClass::operands ||
         operand.is_definition() == (part == OperandClass::results || part == OperandClass::writes);
}

}  // namespace

// SMFMAC adds to its destination, and has its sparsity index where others have srcC.
bool is_in_class(OperandClass part, const isa::Opcode& opcode, const ir::Operand& operand,
                 const mc::OperandInfo* slot) {
  const bool is_source = slot != nullptr && operand.is_use();
  switch (part) {
    case OperandClass::nothing: return false;
    case OperandClass::results: return slot != nullptr && operand.is_definition();
    case OperandClass::sources: return is_source;
    case OperandClass::writes: return operand.is_definition();
    case OperandClass::reads: return operand.is_use();
    case OperandClass::operands: return true;
    case OperandClass::first_source: return is_source && slot->role == Role::src0;
    case OperandClass::other_sources: return is_source && slot->role != Role::src0;
    case OperandClass::lane_select: return is_source && slot->role == Role::src1;
    case OperandClass::accumulator:
    case OperandClass::factors: {
      const bool is_sum = is_source && (opcode.is(isa::Flag::swmmac) ? slot->tied_to.has_value()
                                                                     : slot->role == Role::src2);
      return is_source && is_sum == (part == OperandClass::accumulator);
    }
    case OperandClass::store_data: return is_source && slot->role == Role::vdata;
    case OperandClass::lane_mask: return operand.is_use() && is_lane_mask(opcode, operand, slot);
    case OperandClass::scalar_values: return is_source && !is_lane_mask(opcode, operand, slot);
  }
  return false;
}

Registers registers_of(const ir::Instruction& instruction, const Matcher& matcher) {
  Registers found;
  if (matcher.part == OperandClass::nothing && matcher.only) found.push_back(*matcher.only);
  if (matcher.part == OperandClass::nothing) return found;
  const std::span<const mc::OperandInfo> slots = instruction.opcode->slots;
  const std::span<const ir::Operand> operands = instruction.operands;
  for (std::size_t index = 0; index < operands.size(); ++index) {
    const ir::Operand& operand = operands[index];
    if (!operand.is_register() || !has_direction_of(matcher.part, operand)) continue;
    const mc::Register value = operand.reg();
    if ((!matcher.banks.empty() && !matcher.banks.has(value.bank)) ||
        (matcher.only && !value.overlaps(*matcher.only)) || value.overlaps(mc::named::null)) {
      continue;
    }
    if (is_in_class(matcher.part, *instruction.opcode, operand,
                    index < slots.size() ? &slots[index] : nullptr)) {
      found.push_back(value);
    }
  }
  return found;
}

bool can_have_registers(const isa::Opcode& opcode, const Matcher& matcher) {
  if (matcher.part == OperandClass::nothing) return true;
  for (const Bank bank : {Bank::sgpr, Bank::vgpr, Bank::agpr}) {
    const mc::Register example = matcher.only.value_or(mc::Register::of(bank, 0));
    ir::Operands operands;
    for (const mc::OperandInfo& slot : opcode.slots) {
      const bool takes_it = slot.registers && mc::describe(*slot.registers).banks.has(example.bank);
      operands.push_back(takes_it ? ir::Operand::of(example) : ir::Operand::field(0));
    }
    if (!registers_of(ir::Instruction::make(opcode, operands), matcher).empty()) return true;
  }
  return false;
}

}  // namespace wavehone::hazards
