#include "analysis/scalar_liveness.h"

namespace wavehone::analysis {
namespace {

template <typename Set>
void add(Set& set, mc::Register value) {
  if (!value.is_scalar() || value.is_virtual()) return;
  for (unsigned index = value.index(); index < value.end_index(); ++index) set.set(index);
}

}  // namespace

ScalarLiveness::Effect ScalarLiveness::effect_of(const ir::Instruction& instruction) const {
  const isa::Opcode& opcode = *instruction.opcode;
  Effect effect;
  if (opcode.has(isa::Trait::sees_all_registers) || opcode.has(isa::Trait::relative_registers)) {
    effect.reads.set();
    return effect;
  }
  ir::for_each_read(instruction, [&](mc::Register each) { add(effect.reads, each); });
  if (may_skip_vector_work_ && opcode.is(isa::Flag::valu)) return effect;
  ir::for_each_write(instruction, [&](mc::Register each) {
    if (each.halves != 1) add(effect.overwrites, each);
  });
  return effect;
}

ScalarLiveness::ScalarLiveness(const ir::Function& function)
    : function_(function),
      may_skip_vector_work_(function.uses(isa::Trait::sets_vskip)),
      live_out_(function.blocks.size()) {
  std::vector<Effect> effects(function.blocks.size());
  std::vector<ir::BlockIndex> pending;
  for (ir::BlockIndex index = 0; index < function.blocks.size(); ++index) {
    for (const ir::Instruction& instruction : function.blocks[index].instructions) {
      const Effect effect = effect_of(instruction);
      effects[index].reads |= effect.reads & ~effects[index].overwrites;
      effects[index].overwrites |= effect.overwrites;
    }
    if (function.blocks[index].is_exit) live_out_[index].set();
    pending.push_back(index);
  }
  while (!pending.empty()) {
    const ir::BlockIndex index = pending.back();
    pending.pop_back();
    const Set live_in = effects[index].reads | (live_out_[index] & ~effects[index].overwrites);
    for (const ir::BlockIndex before : function.blocks[index].predecessors) {
      if ((live_in & ~live_out_[before]).none()) continue;
      live_out_[before] |= live_in;
      pending.push_back(before);
    }
  }
}

bool ScalarLiveness::is_live_after(ir::Position at, mc::Register scalar) const {
  for (const ir::Operand& operand : function_[at].operands) {
    if (operand.flags.has(ir::OperandFlag::dead) && operand.is(scalar)) return false;
  }
  Set asked;
  add(asked, scalar);
  const std::vector<ir::Instruction>& instructions = function_.blocks[at.block].instructions;
  for (std::size_t index = at.index + 1; index < instructions.size() && asked.any(); ++index) {
    const Effect effect = effect_of(instructions[index]);
    if ((asked & effect.reads).any()) return true;
    asked &= ~effect.overwrites;
  }
  return (asked & live_out_[at.block]).any();
}

}  // namespace wavehone::analysis
