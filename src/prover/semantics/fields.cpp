#include "prover/semantics/fields.h"

#include <algorithm>
#include <array>

#include "mc/register_classes.h"
#include "prover/semantics/operations.h"
#include "support/text.h"

namespace wavehone::prover {
namespace {

using isa::Flag;
using isa::Role;

// Values of SDWA's fields.
constexpr std::int64_t high_half = 5;
constexpr std::int64_t whole_dword = 6;
constexpr std::int64_t preserve = 2;

/// SDWA's selectors 0 to 3 are the bytes, and 4 and 5 the halves.
BitRange selected_by(std::int64_t selector) {
  const auto index = static_cast<unsigned>(selector);
  if (selector >= whole_dword) return {};
  return index < 4 ? BitRange{8 * index, 8} : BitRange{16 * (index - 4), 16};
}

bool has_part(std::string_view name, std::string_view words) {
  return std::ranges::any_of(split(name, '_'),
                             [&](std::string_view part) { return has_word(words, part); });
}

void describe_access(Semantics& semantics, const isa::Opcode& opcode) {
  const std::string_view name = opcode.operation;
  if (opcode.may_load == opcode.may_store || opcode.is(Flag::smem) || opcode.is_image()) return;
  if (opcode.may_store) {
    const unsigned offset = contains(name, "_D16_HI") ? 16 : 0;
    if (has_part(name, "BYTE B8")) semantics.stored_bits = {offset, 8};
    if (has_part(name, "SHORT B16")) semantics.stored_bits = {offset, 16};
  } else if (!semantics.keeps_bits) {
    if (has_part(name, "UBYTE U8")) semantics.loaded_bits = 8;
    if (has_part(name, "USHORT U16")) semantics.loaded_bits = 16;
  }
}

bool is_narrow_shift(const isa::Opcode& opcode) {
  return has_word("V_LSHLREV_B16 V_LSHRREV_B16", opcode.operation) &&
         opcode.other_half == isa::OtherHalf::zeroed && !opcode.is(Flag::dpp);
}

bool is_one_dword(const mc::OperandInfo& slot) {
  return slot.registers && mc::describe(*slot.registers).halves == 2;
}

}  // namespace

void describe_fields(Semantics& semantics, const isa::Opcode& opcode, Terms& terms) {
  if (semantics.eval == EvalKind::effect) describe_access(semantics, opcode);
  if (semantics.eval != EvalKind::lane_wise) return;
  const std::string_view name = opcode.operation;
  if (name.starts_with("V_CVT_F32_UBYTE") && !opcode.is(Flag::sdwa)) {
    semantics.sources[0].bits = selected_by(name.back() - '0');
    semantics.name = semantics.flag_name = terms.name("V_CVT_F32_UBYTE0");
  } else if (is_narrow_shift(opcode)) {
    const Operation& wide = operation_named(contains(name, "LSHL") ? "V_LSHL_B32" : "V_LSHR_B32");
    semantics.op = wide.op;
    semantics.name = terms.name(wide.name);
    semantics.sources[0].bits.width = 4;  // the amount
    semantics.sources[1].bits.width = semantics.result_bits = 16;
  }
}

std::shared_ptr<const Semantics> on_sdwa_fields(Semantics plain, const isa::Opcode& opcode,
                                                Terms& terms) {
  // The other slots are `dst_sel`, `dst_unused`, and then a selector for each source.
  plain.fills_high_half =
      opcode.operation == "V_CVT_F16_F32" && opcode.other_half == isa::OtherHalf::zeroed;
  const bool has_known_result = plain.fills_high_half ||
                                opcode.other_half == isa::OtherHalf::written ||
                                is_narrow_shift(opcode);
  if (!plain.destination || !is_one_dword(opcode.slots[*plain.destination]) || !has_known_result ||
      plain.keeps_bits || plain.mask_destination || !opcode.implicit_definitions.empty() ||
      plain.other_slots.size() != 2 + plain.sources.size() ||
      has_part(opcode.operation, "FP8 BF8")) {
    return nullptr;
  }
  for (std::size_t index = 0; index < plain.sources.size(); ++index)
    plain.sources[index].selector = plain.other_slots[2 + index];
  plain.other_slots.clear();
  describe_fields(plain, opcode, terms);
  return std::make_shared<const Semantics>(std::move(plain));
}

bool works_on_fields(const Semantics& semantics, const ir::Instruction& instruction) {
  if (!semantics.on_fields) return false;
  const auto is_clear = [&](Role role) { return instruction.field(role) == 0; };
  // The manuals do not say which bits a selector takes from a constant.
  const auto is_defined = [&](const SourceSlot& source) {
    const std::int64_t selector = instruction.operands[*source.selector].number();
    return selector == whole_dword ||
           (selector < whole_dword && instruction.operands[source.value].is_register());
  };
  const std::int64_t placed = instruction.field(Role::dst_sel);
  const bool has_known_placement =
      semantics.on_fields->fills_high_half
          ? placed == high_half && instruction.field(Role::dst_unused) == preserve
          : placed <= whole_dword && is_clear(Role::dst_unused);
  return std::ranges::all_of(
             std::array{Role::src0_modifiers, Role::src1_modifiers, Role::clamp, Role::omod},
             is_clear) &&
         std::ranges::all_of(semantics.on_fields->sources, is_defined) && has_known_placement;
}

BitRange source_bits(const SourceSlot& source, const ir::Instruction& instruction) {
  if (!source.selector) return source.bits;
  const BitRange field = selected_by(instruction.operands[*source.selector].number());
  return {field.offset, std::min(field.width, source.bits.width)};
}

BitRange destination_bits(const Semantics& semantics, const ir::Instruction& instruction) {
  const bool selects = !semantics.sources.empty() && semantics.sources[0].selector;
  const BitRange field = selects ? selected_by(instruction.field(Role::dst_sel)) : BitRange();
  return {field.offset, std::min(field.width, semantics.result_bits)};
}

}  // namespace wavehone::prover
