#include "analysis/constants.h"

#include <algorithm>

#include "ir/effects.h"
#include "isa/alu_ops.h"
#include "isa/constants.h"

namespace wavehone::analysis {
namespace {

using ir::Instruction;
using isa::Role;
using isa::Trait;
using Word = std::uint32_t;

bool activates_all_lanes(const Instruction& instruction, const isa::Target& target) {
  if (!instruction.opcode->has(Trait::is_move)) return false;
  const ir::Operand& source = instruction.operands[1];
  return instruction.operands[0].is(target.lane_mask(mc::named::exec)) && source.is_inline() &&
         isa::delivered_bits(source, mc::ValueType::int32) == ~Word{0};
}

/// Whether operands no longer say which registers are written. A trap handler restores them all.
bool invalidates_constants(const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  return (ir::clobbers_all_registers(instruction) && !opcode.has(Trait::sees_all_registers)) ||
         opcode.traits.has({Trait::starts_indexing, Trait::ends_indexing}) ||
         opcode.kinds.has(isa::Kind::set_vskip);
}

}  // namespace

LaneZeroConstants::LaneZeroConstants(const ir::Function& function, ir::BlockIndex block)
    : values_(function.target()), has_full_mask_(block == 0) {
  // A kernel starts with the work-item's id in v0.
  if (block == 0 && function.kernel) set(mc::Register::of(mc::Bank::vgpr, 0), 0);
}

std::optional<Word> LaneZeroConstants::value_of(mc::Operand operand) const {
  if (operand.is_constant()) return isa::delivered_bits(operand, mc::ValueType::int32);
  if (operand.is_field()) return static_cast<std::int16_t>(operand.number());
  if (!operand.is_register() || isa::unit_of(operand.reg()) >= values_.size()) return {};
  return values_[isa::unit_of(operand.reg())];
}

void LaneZeroConstants::set(mc::Register registers, std::optional<Word> value) {
  if (!registers.overlaps(mc::named::null)) std::ranges::fill(values_.of(registers), value);
}

std::optional<Word> LaneZeroConstants::result_of(const Instruction& instruction) const {
  const isa::Opcode& opcode = *instruction.opcode;
  const isa::AluOp* op = opcode.alu_op;
  if (op == nullptr || op->evaluate == nullptr || (opcode.is_vector_alu() && !has_full_mask_))
    return {};
  if (op->operation == isa::Operation::other_bitwise) return {};  // not address arithmetic
  std::array<Word, 3> sources{};
  unsigned count = 0;
  for (unsigned index = 0; index < opcode.slots.size(); ++index) {
    const mc::OperandInfo& slot = opcode.slots[index];
    const ir::Operand& operand = instruction.operands[index];
    if (slot.is_definition) continue;
    if (operand.is_field() && slot.role != Role::simm16) {
      if (operand.number() != 0) return {};  // a modifier
      continue;
    }
    const std::optional<Word> value = value_of(operand);
    if (!value || count == sources.size()) return {};
    sources[count++] = *value;
  }
  return op->evaluate(sources[0], sources[1], sources[2]);
}

void LaneZeroConstants::execute(const Instruction& instruction, const isa::Target& target) {
  if (invalidates_constants(instruction)) {
    std::ranges::fill(values_, std::nullopt);
    has_full_mask_ = false;
    return;
  }
  const std::optional<Word> result = result_of(instruction);
  ir::for_each_write(instruction, [&](mc::Register written) {
    set(written, std::nullopt);
    if (written.overlaps(mc::named::exec))
      has_full_mask_ = activates_all_lanes(instruction, target);
  });
  if (result && instruction.operands[0].is_register()) set(instruction.operands[0].reg(), result);
}

bool LaneZeroConstants::join(const LaneZeroConstants& other) {
  bool has_changed = has_full_mask_ && !other.has_full_mask_;
  if (has_changed) has_full_mask_ = false;
  for (unsigned unit = 0; unit < values_.size(); ++unit) {
    if (!values_[unit] || values_[unit] == other.values_[unit]) continue;
    values_[unit].reset();
    has_changed = true;
  }
  return has_changed;
}

}  // namespace wavehone::analysis
