#include "ir/effects.h"

#include <bit>

#include "ir/alu.h"
#include "isa/dpp.h"
#include "isa/wave_state.h"

namespace wavehone::ir {
namespace {

using isa::Half;
using isa::Kind;
using isa::Trait;
using mc::ValueType;

constexpr Half high_if(bool is_high) { return is_high ? Half::high : Half::low; }

std::int64_t field_in(const Operand& operand) { return operand.is_field() ? operand.number() : 0; }

/// A source's modifiers, if it has any, are the operand just before it.
Modifiers modifiers_of(const Instruction& instruction, unsigned source) {
  return std::bit_cast<Modifiers>(
      static_cast<std::uint8_t>(source > 0 ? field_in(instruction.operands[source - 1]) : 0));
}

/// An image atomic has a destination in LLVM's description even where it returns nothing.
bool returns_nothing(const Instruction& instruction) {
  return instruction.opcode->is_image() && instruction.opcode->is(Flag::atomic_return) &&
         (instruction.field(Role::cache_policy) & 1) == 0;
}

/// An export's last two fields say whether its data is packed in two sources, and which is sent.
bool is_exported(const Instruction& instruction, unsigned index) {
  const auto operands = instruction.explicit_operands();
  const std::int64_t enabled = field_in(operands.back());
  const bool is_packed = field_in(operands[operands.size() - 2]) != 0;
  const unsigned source = index - 1;
  return (is_packed ? enabled >> (2 * source) & 3 : enabled >> source & 1) != 0;
}

/// The selectors are the last operands. Each chooses one of four bytes or two words, or the dword.
Half half_in_sdwa(const Instruction& instruction, Role source) {
  constexpr std::array halves{Half::low, Half::low, Half::high, Half::high, Half::low, Half::high};
  const bool is_last = source == Role::src1 || instruction.find(Role::src1) == nullptr;
  const auto operands = instruction.explicit_operands();
  const auto selector =
      static_cast<std::size_t>(field_in(operands[operands.size() - (is_last ? 1 : 2)]));
  return source != Role::src2 && selector < halves.size() ? halves[selector] : Half::both;
}

Half half_in_alu_source(const Instruction& instruction, unsigned index) {
  const isa::Opcode& opcode = *instruction.opcode;
  const mc::OperandInfo& slot = opcode.slots[index];
  if (!EnumSet{Role::src0, Role::src1, Role::src2}.has(slot.role)) return Half::both;
  if (opcode.is(Flag::sdwa)) return half_in_sdwa(instruction, slot.role);
  const bool is_high = modifiers_of(instruction, index).has(Modifier::high_half);
  const bool second_is_high = modifiers_of(instruction, index).has(Modifier::high_from_high);
  switch (slot.type) {
    case ValueType::int16:
    case ValueType::float16:
    case ValueType::bfloat16:
      // In v_fma_mix, op_sel_hi says that a source has 16 bits.
      return opcode.is(Flag::vop3p) && !second_is_high ? Half::both : high_if(is_high);
    case ValueType::packed_int16:
    case ValueType::packed_float16:
    case ValueType::packed_bfloat16:
      return opcode.is(Flag::vop3p) && is_high == second_is_high ? high_if(is_high) : Half::both;
    default: return Half::both;
  }
}

}  // namespace

const Operand* unread_old_value(const Instruction& instruction, bool is_mir) {
  const Operand* old = instruction.opcode->is(Flag::dpp) ? instruction.find(Role::old) : nullptr;
  if (old == nullptr || (is_mir && !old->flags.has(OperandFlag::undef))) return nullptr;
  const bool writes_all = instruction.field(Role::bound_ctrl) != 0 &&
                          instruction.field(Role::row_mask) == isa::full_dpp_mask &&
                          instruction.field(Role::bank_mask) == isa::full_dpp_mask;
  return writes_all && !instruction.keeps_part_of_result() ? old : nullptr;
}

bool reads_element(const Instruction& instruction, unsigned slot, unsigned element) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.is(Flag::dpp))
    return unread_old_value(instruction, false) != &instruction.operands[slot];
  const bool is_packed_pair = opcode.is(Flag::vop3p) && slot < opcode.slots.size() &&
                              opcode.slots[slot].type == ValueType::packed_32 &&
                              !opcode.has(Trait::moves_pair);
  if (!is_packed_pair) return true;
  // op_sel and op_sel_hi choose the source dword for each half of the result.
  const Modifiers modifiers = modifiers_of(instruction, slot);
  return modifiers.has(Modifier::high_half) == (element == 1) ||
         modifiers.has(Modifier::high_from_high) == (element == 1);
}

std::optional<Register> touched_part(const Instruction& instruction, unsigned index) {
  const isa::Opcode& opcode = *instruction.opcode;
  const Operand& operand = instruction.operands[index];
  if (!operand.is_register() || operand.overlaps(mc::named::null)) return {};
  Register part = mc::storage_of(operand.reg());
  if (index >= opcode.slots.size()) return part;
  const mc::OperandInfo& slot = opcode.slots[index];
  if (slot.is_definition && returns_nothing(instruction)) return {};
  if (opcode.is(Flag::exp) && !is_exported(instruction, index)) return {};
  if (part.halves != 2) return part;

  Half half = opcode.is_vector_alu() ? half_in_alu_source(instruction, index) : Half::both;
  if (opcode.memory.half != Half::both) {
    if (slot.tied_to) return {};  // the half that a d16 load keeps
    if (slot.is_definition || slot.role == Role::vdata || slot.role == Role::data0)
      half = opcode.memory.half;
  }
  if (half != Half::both) part.halves = 1;
  if (half == Half::high) ++part.first_half;
  return part;
}

bool reads_inactive_lanes(const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  // Image sampling takes derivatives across a quad.
  if (opcode.kinds.has({Kind::lane_read, Kind::lane_write, Kind::permlane, Kind::mfma, Kind::wmma,
                        Kind::inline_assembly, Kind::image}) ||
      opcode.traits.has({Trait::crosses_lanes, Trait::reads_other_lanes}) ||
      opcode.is(Flag::vinterp) || clobbers_all_registers(instruction)) {
    return true;
  }
  // DPP8 is a DPP opcode without a control.
  return opcode.is(Flag::dpp) &&
         (instruction.field(Role::fetch_inactive) != 0 || !opcode.slot_of(Role::dpp_ctrl));
}

bool writes_every_active_lane(const Instruction& instruction) {
  return !is(instruction, {Kind::lane_write, Kind::inline_assembly, Kind::lds_direct_load}) &&
         !instruction.opcode->is_meta;
}

bool ignores_exec(const Instruction& instruction) {
  return is(instruction,
            {Kind::lane_write, Kind::mfma, Kind::wmma, Kind::permlane, Kind::lds_direct_load}) ||
         instruction.opcode->has(Trait::crosses_lanes);
}

isa::CounterEvents counter_events(const Instruction& instruction, const isa::Target& target) {
  const isa::Opcode& opcode = *instruction.opcode;
  const bool has_destination = !opcode.slots.empty() && opcode.slots[0].is_definition;
  const std::int64_t export_target = opcode.is(Flag::exp) ? field_in(instruction.operands[0]) : 0;
  return isa::counter_events(opcode,
                             {.has_result = has_destination && !returns_nothing(instruction),
                              .is_gds = instruction.field(Role::gds) != 0,
                              .export_target = static_cast<unsigned>(export_target)},
                             target);
}

std::optional<isa::Wait> wait_of(const Instruction& instruction, const isa::Target& target) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (!opcode.kinds.has(Kind::counter_wait) && !opcode.is(Flag::vinterp)) return {};
  // s_waitcnt_vmcnt and the like add an SGPR to the field, so the count is known only with `null`.
  const auto operands = instruction.explicit_operands();
  if (opcode.is(Flag::sopk) && !operands[0].overlaps(mc::named::null)) return {};
  return isa::decode_wait(opcode, operands.empty() ? 0 : field_in(operands.back()), target);
}

std::optional<MemAccess> memory_access(const Instruction& instruction, const isa::Target& target) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.memory.spaces.empty()) return {};
  const bool has_scope =
      (instruction.field(Role::cache_policy) & isa::scope_bits(opcode, target)) != 0 ||
      instruction.field(Role::gds) != 0 || opcode.has(Trait::always_gds);
  return MemAccess{opcode.memory.spaces, opcode.memory.kind, has_scope, opcode.memory.bytes};
}

bool is_fence(const Instruction& instruction, const isa::Target& target) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (const std::optional<MemAccess> access = memory_access(instruction, target))
    return access->has_scope || EnumSet{AccessKind::atomic, AccessKind::cache_op}.has(access->kind);
  if (opcode.kinds.has(Kind::get_register)) {
    const auto* row = isa::find_hardware_register(
        isa::HardwareField::of(instruction.hardware_field()).id, target);
    return row != nullptr && row->is_clock;
  }
  return opcode.has(Trait::is_fence) || instruction.writes(mc::named::mode) ||
         opcode.kinds.has({Kind::set_register, Kind::inline_assembly}) ||
         (clobbers_all_registers(instruction) && !opcode.has(Trait::relative_registers));
}

}  // namespace wavehone::ir
