#include "prover/semantics/effect_kinds.h"

#include "prover/semantics/hidden_state.h"
#include "support/text.h"

namespace wavehone::prover {
namespace {

using isa::Flag;
using isa::Role;
using enum EffectKind;

/// `load` or `store` if the opcode does nothing else.
EffectKind plain_access(const isa::Opcode& opcode, EffectKind load, EffectKind store) {
  const bool has_result = !opcode.slots.empty() && opcode.slots[0].is_definition;
  if (opcode.has_side_effects || opcode.may_load == opcode.may_store ||
      opcode.may_load != has_result)
    return fence;
  return opcode.may_load ? load : store;
}

EffectKind lds_kind_of(const ir::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (instruction.field(Role::gds) != 0 || opcode.has(isa::Trait::always_gds)) return fence;
  if (contains(opcode.name, "PERMUTE") || contains(opcode.name, "SWIZZLE")) return lane_move;
  return plain_access(opcode, lds_load, lds_store);
}

EffectKind vector_kind_of(const isa::Opcode& opcode) {
  if (opcode.is(Flag::tensor_counter)) return fence;  // it may also signal a barrier in LDS
  if (opcode.kinds.has(isa::Kind::load_to_lds))
    return contains(opcode.name, "_LOAD_") ? load_to_lds : fence;
  if (opcode.is(Flag::flat) && !opcode.is({Flag::global, Flag::scratch}))
    return plain_access(opcode, flat_load, flat_store);
  return plain_access(opcode, vector_load, vector_store);
}

EffectKind memory_kind_of(const ir::Function& function, const ir::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  const bool has_scope =
      (instruction.field(Role::cache_policy) & isa::scope_bits(opcode, function.target())) != 0;
  if (has_scope || function.symbolic.unseen.contains(instruction.source.offset)) return fence;
  if (opcode.is(Flag::ds)) return lds_kind_of(instruction);
  if (opcode.is_vector_memory()) return vector_kind_of(opcode);
  return contains(opcode.name, "_LOAD_") ? plain_access(opcode, scalar_load, fence) : fence;
}

/// Such an instruction is an effect only because its encoding has bits that no operand shows.
bool is_arithmetic(const ir::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  return opcode.is_vector_alu() && !opcode.is({Flag::vintrp, Flag::ldsdir, Flag::exp}) &&
         !opcode.has_side_effects && !instruction.reads(mc::named::lds_direct) &&
         !instruction.writes(mc::named::mode);
}

}  // namespace

EffectKind effect_kind_of(const ir::Function& function, const ir::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.is({Flag::ds, Flag::smem}) || opcode.is_vector_memory())
    return memory_kind_of(function, instruction);
  if (opcode.kinds.has(isa::Kind::branch)) return branch;
  if (opcode.kinds.has(isa::Kind::get_register))
    return reads_clock(instruction, function.target()) ? fence : local;
  return opcode.control == isa::Control::read_pc || is_arithmetic(instruction) ? local : fence;
}

// Source: the cache policy bits in each ISA manual.
unsigned temporal_hints_of(const ir::Instruction& access, const isa::Target& target) {
  constexpr unsigned slc = 0x2;  // nt from gfx942 on
  constexpr unsigned dlc = 0x4;
  constexpr unsigned th = 0x7;
  constexpr unsigned last_use = 0x3;  // may discard a dirty line
  const auto policy = static_cast<unsigned>(access.field(Role::cache_policy));
  if (target.is(isa::on::gfx12)) return (policy & last_use) == last_use ? 0 : policy & th;
  return policy & (target.is(isa::on::gfx11) ? slc | dlc : slc);
}

}  // namespace wavehone::prover
