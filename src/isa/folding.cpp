#include "isa/folding.h"

#include <array>

#include <fmt/core.h>

#include "isa/names.h"

namespace wavehone::isa {
namespace {

/// The opcodes that gfx9 calls `legacy`. Their `other_half` is unknown, because an op_sel bit that
/// LLVM's operands lack makes them write the high half and keep the low half.
constexpr std::string_view legacy_half_results =
    "V_MAD_F16 V_MAD_I16 V_MAD_U16 V_FMA_F16 V_DIV_FIXUP_F16";

constexpr std::array literal_forms = std::to_array<NameRow<std::string_view>>({
    {"S_SETREG_IMM32_B32", "S_SETREG_B32"},
    {"S_SETREG_IMM32_B32_mode", "S_SETREG_B32_mode"},
});

constexpr std::string_view frame_sums = "S_ADD_I32 S_ADD_U32 V_ADD_U32 V_ADD_CO_U32";

constexpr std::array vector_address_forms = std::to_array<NameRow<std::string_view>>({
    {"V_ADD_U32_e32", "S_ADD_I32"},
    {"V_OR_B32_e32", "S_OR_B32"},
    {"V_AND_B32_e32", "S_AND_B32"},
});

const Opcode* named(const InstructionSet& set, std::string_view name) {
  return name.empty() ? nullptr : set.find(name);
}

}  // namespace

bool zeroes_high_half(const Opcode& opcode) {
  if (opcode.is({Flag::sdwa, Flag::dpp})) return false;
  return opcode.other_half == OtherHalf::zeroed ||
         (opcode.other_half == OtherHalf::unknown && has_word(legacy_half_results, opcode.stem));
}

const Opcode* literal_form(const InstructionSet& set, const Opcode& opcode) {
  return named(set, look_up(literal_forms, opcode.name));
}

bool adds_frame_offset(const Opcode& opcode) {
  return !opcode.is({Flag::sdwa, Flag::dpp}) && has_word(frame_sums, opcode.stem);
}

bool takes_buffer_offset(const Opcode& opcode) {
  return opcode.is(Flag::mubuf) && opcode.operation.ends_with("_OFFEN");
}

const Opcode* scalar_address_form(const InstructionSet& set, const Opcode& opcode) {
  if (!opcode.is(Flag::scratch)) return nullptr;
  const std::string_view variant = opcode.name.substr(opcode.operation.size());
  const Opcode* form = set.find(fmt::format("{}_SADDR{}", opcode.operation, variant));
  return form != nullptr && form->slots.size() == opcode.slots.size() ? form : nullptr;
}

const Opcode* vector_address_form(const InstructionSet& set, const Opcode& opcode) {
  return named(set, look_up(vector_address_forms, opcode.name));
}

}  // namespace wavehone::isa
