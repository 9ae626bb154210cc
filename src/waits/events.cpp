#include "waits/events.h"

#include <algorithm>
#include <bit>

#include "ir/alu.h"
#include "isa/constants.h"
#include "support/text.h"

namespace wavehone::waits {
namespace {

using ir::Instruction;
using isa::Flag;
using isa::Role;
using mc::Register;
using mc::ValueType;

enum class Half : std::uint8_t { both, low, high };

constexpr Half high_if(bool is_high) { return is_high ? Half::high : Half::low; }

std::int64_t field_in(const ir::Operand& operand) {
  return operand.is_field() ? operand.number() : 0;
}

/// An image atomic has a destination in LLVM's description even where it returns nothing.
bool returns_nothing(const Instruction& instruction, const isa::Target& target) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (!opcode.is_image() || !opcode.is(Flag::atomic_return)) return false;
  return (field_in(instruction.operands[isa::image_policy_slot(opcode, target)]) & 1) == 0;
}

/// An export's last two fields say whether its data is packed in two sources, and which is sent.
bool is_exported(const Instruction& instruction, unsigned index) {
  const auto operands = instruction.explicit_operands();
  const std::int64_t enabled = field_in(operands.back());
  const bool is_packed = field_in(operands[operands.size() - 2]) != 0;
  const unsigned source = index - 1;
  return (is_packed ? enabled >> (2 * source) & 3 : enabled >> source & 1) != 0;
}

bool is_half_load(const isa::Opcode& opcode) {
  if (opcode.may_store || !contains(opcode.name, "_D16")) return false;
  return contains(opcode.name, "_D16_HI") ||
         std::ranges::any_of(opcode.slots,
                             [](const auto& slot) { return slot.tied_to.has_value(); });
}

Half stored_half(const isa::Opcode& opcode) {
  if (contains(opcode.name, "_D16_HI")) return Half::high;
  for (const std::string_view narrow : {"STORE_BYTE", "STORE_SHORT", "WRITE_B8", "WRITE_B16"}) {
    if (contains(opcode.name, narrow)) return Half::low;
  }
  return Half::both;
}

Half half_in_memory_instruction(const isa::Opcode& opcode, const mc::OperandInfo& slot) {
  if (slot.is_definition) {
    return is_half_load(opcode) ? high_if(contains(opcode.name, "_D16_HI")) : Half::both;
  }
  return slot.role == Role::vdata || slot.role == Role::data0 ? stored_half(opcode) : Half::both;
}

/// The selectors are the last operands: four bytes, two words, or the whole.
Half half_in_sdwa(const Instruction& instruction, Role source) {
  constexpr std::array halves{Half::low, Half::low, Half::high, Half::high, Half::low, Half::high};
  const bool is_last = source == Role::src1 || instruction.find(Role::src1) == nullptr;
  const auto operands = instruction.explicit_operands();
  const auto selector =
      static_cast<std::size_t>(field_in(operands[operands.size() - (is_last ? 1 : 2)]));
  return selector < halves.size() ? halves[selector] : Half::both;
}

Half half_in_alu_source(const Instruction& instruction, unsigned index) {
  const isa::Opcode& opcode = *instruction.opcode;
  const mc::OperandInfo& slot = opcode.slots[index];
  if (slot.role != Role::src0 && slot.role != Role::src1 && slot.role != Role::src2) {
    return Half::both;
  }
  if (opcode.is(Flag::sdwa)) {
    return slot.role == Role::src2 ? Half::both : half_in_sdwa(instruction, slot.role);
  }
  // A source's modifiers, if it has any, stand just before it.
  const auto modifiers = std::bit_cast<ir::Modifiers>(
      static_cast<std::uint8_t>(index > 0 ? field_in(instruction.operands[index - 1]) : 0));
  const bool is_high = modifiers.has(ir::Modifier::high_half);
  const bool second_is_high = modifiers.has(ir::Modifier::high_from_high);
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

isa::CounterEvents counter_events(const Instruction& instruction, const isa::Target& target) {
  const isa::Opcode& opcode = *instruction.opcode;
  const bool has_destination = !opcode.slots.empty() && opcode.slots[0].is_definition;
  const std::int64_t export_target = opcode.is(Flag::exp) ? field_in(instruction.operands[0]) : 0;
  return isa::counter_events(
      opcode,
      {.has_result = has_destination && !returns_nothing(instruction, target),
       .is_gds = opcode.is(Flag::ds) && instruction.field(Role::gds) != 0,
       .export_target = static_cast<unsigned>(export_target)},
      target);
}

bool is_held_by(isa::CounterEvent event, const ir::Operand& operand) {
  if (!event.guards_sources) return operand.is_definition();
  return operand.is_use() && (operand.reg().is_vector() || operand.overlaps(mc::named::exec));
}

bool may_store_to_scratch(const isa::Opcode& opcode) {
  return opcode.is(Flag::flat) && opcode.may_store && !opcode.is(Flag::global);
}

bool frees_vgprs(const Instruction& instruction, const isa::Target& target) {
  constexpr std::int64_t dealloc_vgprs = 3;
  return target.is(isa::on::gfx11_up) && instruction.opcode->name == "S_SENDMSG" &&
         (field_in(instruction.operands[0]) & 0xff) == dealloc_vgprs;
}

// A signal may take its barrier from M0, whose value is unknown.
bool awaits_barrier_of(const Instruction& wait, const Instruction& signal) {
  if (wait.opcode->name != "S_BARRIER_WAIT" || signal.explicit_operands().empty()) return false;
  const std::optional<std::uint64_t> barrier =
      isa::delivered_bits(signal.operands[0], ValueType::int32);
  return barrier && static_cast<std::uint16_t>(*barrier) ==
                        static_cast<std::uint16_t>(field_in(wait.operands[0]));
}

// s_waitcnt_vmcnt and its like add an SGPR to the field. Its value is unknown, so such a wait
// proves something only with `null`.
std::optional<isa::Wait> wait_of(const Instruction& instruction, const isa::Target& target) {
  const auto operands = instruction.explicit_operands();
  if (instruction.opcode->is(Flag::sopk) && !operands[0].overlaps(mc::named::null)) return {};
  return isa::decode_wait(*instruction.opcode, operands.empty() ? 0 : field_in(operands.back()),
                          target);
}

std::optional<isa::Wait> movable_wait(const Instruction& instruction, const isa::Target& target) {
  const auto is_plain = [](const ir::Operand& operand) {
    return operand.is_field() || operand.overlaps(mc::named::null);
  };
  if (instruction.is_pinned || !instruction.opcode->has(isa::Trait::waits) ||
      !std::ranges::all_of(instruction.explicit_operands(), is_plain)) {
    return {};
  }
  return wait_of(instruction, target);
}

std::vector<Instruction> make_waits(const isa::Wait& wait, const isa::InstructionSet& set) {
  std::vector<Instruction> waits;
  for (const auto& [name, field] : isa::encode_wait(wait, set.target())) {
    const isa::Opcode& opcode = *set.find(name);
    ir::Operands operands;
    if (opcode.is(Flag::sopk)) operands.push_back(mc::Operand::of(mc::named::null.element(0)));
    operands.push_back(mc::Operand::field(field));
    waits.push_back(Instruction::make(opcode, operands));
  }
  return waits;
}

std::optional<Register> touched_part(const Instruction& instruction, unsigned index,
                                     const isa::Target& target) {
  const isa::Opcode& opcode = *instruction.opcode;
  const ir::Operand& operand = instruction.operands[index];
  if (!operand.is_register() || operand.overlaps(mc::named::null)) return {};
  Register part = mc::storage_of(operand.reg());
  if (index >= opcode.slots.size()) return part;

  const mc::OperandInfo& slot = opcode.slots[index];
  if (slot.is_definition && returns_nothing(instruction, target)) return {};
  if (opcode.is(Flag::exp) && !is_exported(instruction, index)) return {};
  if (part.halves != 2) return part;
  Half half = Half::both;
  if (opcode.is_vector_memory() || opcode.is(Flag::ds)) {
    if (!slot.is_definition && slot.tied_to && is_half_load(opcode)) return {};
    half = half_in_memory_instruction(opcode, slot);
  } else if (opcode.is(Flag::valu)) {
    half = half_in_alu_source(instruction, index);
  }
  if (half != Half::both) part.halves = 1;
  if (half == Half::high) ++part.first_half;
  return part;
}

}  // namespace wavehone::waits
