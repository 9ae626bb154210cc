#include "ir/encoding/dpp_encodings.h"

#include <algorithm>

#include "ir/encoding/codec.h"
#include "ir/encoding/select.h"
#include "isa/dpp_forms.h"

namespace wavehone::ir {
namespace {

/// The operands of `from` in the slots of `form` with the same names. The other slots hold 0.
/// Nothing if an operand is left over, unless it is a field that holds 0 or has a `dropped` role.
std::optional<Operands> operands_by_name(const Instruction& from, const isa::Opcode& form,
                                         EnumSet<Role> dropped) {
  Operands operands(form.slots.size(), Operand::field(0));
  for (unsigned index = 0; index < from.opcode->slots.size(); ++index) {
    const mc::OperandInfo& slot = from.opcode->slots[index];
    const Operand& operand = from.operands[index];
    const auto same = std::ranges::find(form.slots, slot.name, &mc::OperandInfo::name);
    if (same != form.slots.end()) {
      operands[static_cast<std::size_t>(same - form.slots.begin())] = operand;
    } else if (!dropped.has(slot.role) && !operand.same_value(Operand::field(0))) {
      return {};
    }
  }
  return operands;
}

/// The short DPP8 opcodes list source modifiers that their encoding has no bits for.
bool survives_encoding(const Instruction& instruction, const isa::InstructionSet& set) {
  const std::optional<Bytes> code = encode(instruction, set);
  Decoder decoder(set);
  const Instruction* again = code ? decoder.decode(*code) : nullptr;
  const auto is_same = [](const Operand& left, const Operand& right) {
    return left.same_value(right);
  };
  return again != nullptr && !again->is_pinned && again->opcode == instruction.opcode &&
         std::ranges::equal(again->explicit_operands(), instruction.explicit_operands(), is_same);
}

}  // namespace

std::optional<Instruction> with_dpp(const Instruction& instruction, const Dpp& dpp,
                                    const Function& function) {
  const isa::Opcode* form = function.isa->forms(*instruction.opcode).long_dpp;
  std::optional<Operands> operands =
      form != nullptr ? operands_by_name(instruction, *form, {}) : std::nullopt;
  if (!operands) return {};
  const auto place = [&](Role role, const Operand& operand) {
    if (const auto slot = form->slot_of(role)) (*operands)[*slot] = operand;
  };
  place(Role::old, dpp.old.value_or(instruction.operands[0]));
  place(Role::dpp_ctrl, Operand::field(dpp.control));
  place(Role::row_mask, Operand::field(dpp.row_mask));
  place(Role::bank_mask, Operand::field(dpp.bank_mask));
  place(Role::bound_ctrl, Operand::field(dpp.bound_control ? 1 : 0));
  place(Role::fetch_inactive, Operand::field(dpp.fetch_inactive ? 1 : 0));
  Instruction result = Instruction::make(*form, *operands);
  return is_legal(result, function) ? std::optional(std::move(result)) : std::nullopt;
}

std::optional<Instruction> with_dpp8(const Instruction& dpp16, std::int64_t selectors,
                                     const Function& function) {
  constexpr EnumSet<Role> control{Role::dpp_ctrl, Role::row_mask, Role::bank_mask,
                                  Role::bound_ctrl};
  const isa::Opcode* form = isa::dpp8_form(*function.isa, *dpp16.opcode);
  std::optional<Operands> operands =
      form != nullptr ? operands_by_name(dpp16, *form, control) : std::nullopt;
  if (!operands) return {};
  const bool fetches = dpp16.field(Role::fetch_inactive) != 0;
  (*operands)[isa::dpp8_selector_slot(*form).value()] = Operand::field(selectors);
  (*operands)[form->slot_of(Role::fetch_inactive).value()] =
      Operand::field(fetches ? isa::fetching_dpp8_marker : isa::dpp8_marker);
  Instruction result = Instruction::make(*form, *operands);
  return survives_encoding(result, *function.isa) ? std::optional(std::move(result)) : std::nullopt;
}

std::optional<Instruction> smallest_dpp8_encoding(const Alu& alu, std::int64_t selectors,
                                                  const Function& function) {
  std::optional<Instruction> best;
  for (const Instruction& dpp16 : encodings(alu, function)) {
    std::optional<Instruction> each = with_dpp8(dpp16, selectors, function);
    if (each && (!best || each->size < best->size)) best = std::move(each);
  }
  return best;
}

}  // namespace wavehone::ir
