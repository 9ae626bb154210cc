#include "ir/alu.h"

#include <algorithm>
#include <bit>
#include <map>

#include "isa/constants.h"
#include "support/lazy.h"

namespace wavehone::ir {
namespace {

std::optional<unsigned> modifiers_of(const isa::Opcode& opcode, Role source) {
  if (source == Role::src0) return opcode.slot_of(Role::src0_modifiers);
  if (source == Role::src1) return opcode.slot_of(Role::src1_modifiers);
  return source == Role::src2 ? opcode.slot_of(Role::src2_modifiers) : std::nullopt;
}

bool has_vcc(std::span<const Register> registers) {
  return std::ranges::any_of(registers,
                             [](Register each) { return each.overlaps(mc::named::vcc); });
}

const Operand* implicit_vcc(const Instruction& instruction, bool is_definition) {
  for (const Operand& operand : instruction.implicit_operands()) {
    if (operand.overlaps(mc::named::vcc) && operand.is_definition() == is_definition) {
      return &operand;
    }
  }
  return nullptr;
}

std::optional<Source> read_source(const Instruction& instruction, AluShape::SourceSlots slots) {
  const isa::Opcode& opcode = *instruction.opcode;
  Source source{instruction.operands[slots.value], opcode.slots[slots.value].type};
  if (opcode.slots[slots.value].role == Role::simm16) {
    if (!source.value.is_field()) return {};
    const auto field = static_cast<std::uint16_t>(source.value.number());
    const auto bits = opcode.has(isa::Trait::unsigned_immediate)
                          ? std::uint32_t{field}
                          : static_cast<std::uint32_t>(static_cast<std::int16_t>(field));
    return Source{*isa::constant_delivering(bits, mc::ValueType::int32), mc::ValueType::int32};
  }
  if (source.value.is_field()) return {};  // a MIR immediate that no encoding holds
  if (slots.modifiers) {
    const Operand& field = instruction.operands[*slots.modifiers];
    if (!field.is_field() || field.number() >> 5 != 0) return {};
    source.modifiers = std::bit_cast<Modifiers>(static_cast<std::uint8_t>(field.number()));
  }
  // A 16-bit register already says which half it is.
  if (source.value.is_register() && source.value.reg().halves == 1) {
    source.modifiers.remove(Modifier::high_half);
  }
  return source;
}

/// A slot that takes only registers has no type, so the type comes from the VOP3 form.
mc::ValueType type_in_long_form(const isa::Opcode& opcode, unsigned slot,
                                const isa::InstructionSet& set) {
  const isa::Forms& forms = set.forms(opcode);
  const isa::Opcode* form = forms.free_addend != nullptr && opcode.slots[slot].role == Role::src2
                                ? forms.free_addend
                                : forms.long_form;
  if (form == nullptr) form = forms.free_addend;
  const auto same = form != nullptr ? form->slot_of(opcode.slots[slot].role) : std::nullopt;
  if (same) return form->slots[*same].type;
  const bool is_addend = opcode.slots[slot].role == Role::src2 && forms.tied_addend == &opcode;
  return is_addend ? opcode.slots[*opcode.slot_of(Role::src0)].type : mc::ValueType::none;
}

/// Outside VOP3P, LLVM keeps the destination's op_sel bit among the modifiers of src0.
void move_destination_bit(Alu& alu) {
  if (alu.operation->is(Flag::vop3p) || alu.sources.empty() || !alu.destination) return;
  Modifiers& modifiers = alu.sources[0].modifiers;
  alu.writes_high_half =
      modifiers.has(Modifier::high_from_high) && alu.destination->reg().halves != 1;
  modifiers.remove(Modifier::high_from_high);
}

}  // namespace

Dpp Dpp::of(const Instruction& instruction) {
  const Operand* old = instruction.find(Role::old);
  return {.control = instruction.field(Role::dpp_ctrl),
          .row_mask = instruction.field(Role::row_mask),
          .bank_mask = instruction.field(Role::bank_mask),
          .bound_control = instruction.field(Role::bound_ctrl) != 0,
          .fetch_inactive = instruction.field(Role::fetch_inactive) != 0,
          .old = old != nullptr ? std::optional(*old) : std::nullopt};
}

const std::optional<AluShape>& AluShape::of(const isa::Opcode& opcode,
                                            const isa::InstructionSet& set) {
  using Shapes = LazyTable<mc::OpcodeId, std::optional<AluShape>>;
  thread_local std::map<const isa::InstructionSet*, Shapes> known;
  return known[&set].get(opcode.id, [&] { return work_out(opcode, set); });
}

std::optional<AluShape> AluShape::work_out(const isa::Opcode& opcode,
                                           const isa::InstructionSet& set) {
  const bool is_vector = opcode.is_vector_alu();
  if (!is_vector && !opcode.is({Flag::sop1, Flag::sop2, Flag::sopc, Flag::sopk})) return {};
  if (opcode.control != isa::Control::none || opcode.has_side_effects) return {};

  AluShape shape;
  for (unsigned index = 0; index < opcode.slots.size(); ++index) {
    const mc::OperandInfo& slot = opcode.slots[index];
    switch (slot.role) {
      case Role::vdst:
      case Role::sdst:
        if (!slot.is_definition && is_vector) return {};  // v_movreld
        if (!slot.is_definition) {
          shape.sources.push_back({index});  // s_cmpk
        } else {
          (is_vector && slot.role == Role::sdst ? shape.lane_mask : shape.destination) = index;
        }
        break;
      case Role::src0:
      case Role::src1:
      case Role::src2:
      case Role::literal:
      case Role::simm16: shape.sources.push_back({index, modifiers_of(opcode, slot.role)}); break;
      case Role::sdst_in:  // s_bitset lists its bit first; `Alu` has it last, as in s_and
        shape.sources.push_back({index});
        std::swap(shape.sources[0], shape.sources.back());
        break;
      case Role::vdst_in:  // without a DPP form, it holds other lanes: v_writelane, v_permlane
        if (set.forms(opcode).long_dpp == nullptr) return {};
        break;
      case Role::src0_modifiers:
      case Role::src1_modifiers:
      case Role::src2_modifiers:
      case Role::op_sel:  // these four repeat the sources' modifiers, and may be stale
      case Role::op_sel_hi:
      case Role::neg_lo:
      case Role::neg_hi:
      case Role::clamp:
      case Role::omod:
      case Role::old:
      case Role::dpp_ctrl:
      case Role::row_mask:
      case Role::bank_mask:
      case Role::bound_ctrl:
      case Role::fetch_inactive: break;
      default: return {};
    }
  }
  if (is_vector && !opcode.is_long()) {
    shape.writes_vcc = has_vcc(opcode.implicit_definitions);
    shape.reads_vcc = has_vcc(opcode.implicit_uses) && set.forms(opcode).long_form != nullptr;
  }
  return shape;
}

std::optional<Alu> Alu::of(const Instruction& instruction, const isa::InstructionSet& set) {
  const std::optional<AluShape>& shape = AluShape::of(*instruction.opcode, set);
  if (!shape || instruction.is_pinned) return {};

  Alu alu{.operation = instruction.opcode,
          .clamp = instruction.field(Role::clamp) != 0,
          .output_modifier = static_cast<std::uint8_t>(instruction.field(Role::omod)),
          .vgpr_msbs = instruction.vgpr_msbs};
  if (shape->destination) alu.destination = instruction.operands[*shape->destination];
  if (alu.destination && !alu.destination->is_register()) return {};
  if (const Operand* kept = instruction.find(Role::vdst_in)) alu.kept = *kept;
  // Some conversions keep the destination's byte among the modifiers of a src2 that they lack.
  if (alu.kept && shape->sources.size() < 3 && instruction.field(Role::src2_modifiers) != 0)
    return {};
  if (shape->lane_mask) alu.lane_mask = instruction.operands[*shape->lane_mask];
  for (const AluShape::SourceSlots slots : shape->sources) {
    const std::optional<Source> source = read_source(instruction, slots);
    if (!source) return {};
    alu.sources.push_back(*source);
    if (source->type == mc::ValueType::none) {
      alu.sources.back().type = type_in_long_form(*instruction.opcode, slots.value, set);
    }
  }
  if (shape->writes_vcc) {
    const Operand* vcc = implicit_vcc(instruction, true);
    if (vcc == nullptr) return {};
    alu.lane_mask = *vcc;
  }
  if (shape->reads_vcc) {
    const Operand* vcc = implicit_vcc(instruction, false);
    if (vcc == nullptr) return {};
    alu.sources.push_back({*vcc});
  }
  if (instruction.opcode->is(Flag::dpp)) alu.dpp = Dpp::of(instruction);
  move_destination_bit(alu);
  return alu;
}

std::optional<Alu> Alu::commuted(const isa::InstructionSet& set) const {
  const isa::Opcode* form = set.forms(*operation).commuted;
  if (form == nullptr || dpp || sources.size() < 2) return {};  // DPP permutes src0 only
  Alu swapped = *this;
  swapped.operation = form;
  std::swap(swapped.sources[0], swapped.sources[1]);
  return swapped;
}

}  // namespace wavehone::ir
