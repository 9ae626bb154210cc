#include "isa/dpp_forms.h"

#include <algorithm>

#include "mc/opcode_table.h"
#include "support/text.h"

namespace wavehone::isa {
namespace {

constexpr std::string_view byte_conversions =
    "V_CVT_F32_FP8 V_CVT_F32_BF8 V_CVT_F32_FP8_OP_SEL V_CVT_F32_BF8_OP_SEL V_CVT_SR_FP8_F32 "
    "V_CVT_SR_BF8_F32";

constexpr std::string_view row_permutations =
    "V_PERMLANE16_B32 V_PERMLANEX16_B32 V_PERMLANE16_VAR_B32 V_PERMLANEX16_VAR_B32";

}  // namespace

std::optional<unsigned> dpp8_selector_slot(const Opcode& opcode) {
  const std::optional<unsigned> marker = opcode.slot_of(Role::fetch_inactive);
  if (!marker || opcode.slot_of(Role::dpp_ctrl)) return {};
  return *marker - 1;
}

bool is_dpp8_move(const Opcode& opcode) {
  return dpp8_selector_slot(opcode) && opcode.operation == "V_MOV_B32";
}

const Opcode* dpp8_form(const InstructionSet& set, const Opcode& dpp16) {
  const auto name =
      dpp16.real ? replace_first(mc::name_of(*dpp16.real), "_dpp_", "_dpp8_") : std::nullopt;
  const Opcode* form = name ? set.find(*name) : nullptr;
  const bool agrees = form != nullptr && form->kinds == dpp16.kinds &&
                      form->other_half == dpp16.other_half &&
                      std::ranges::is_permutation(form->implicit_uses, dpp16.implicit_uses) &&
                      form->implicit_definitions == dpp16.implicit_definitions;
  return agrees ? form : nullptr;
}

const Opcode* wide_dpp_move(const InstructionSet& set) {
  const Opcode* move = set.find("V_MOV_B64_dpp");
  return set.is_available(*move) ? move : nullptr;
}

bool selects_byte(const Opcode& opcode) { return has_word(byte_conversions, opcode.operation); }

bool keeps_only_unsourced_lanes(const Opcode& opcode) {
  return has_word(row_permutations, opcode.operation);
}

}  // namespace wavehone::isa
