#include "isa/vopd.h"

#include <fmt/core.h>

#include "isa/names.h"
#include "support/text.h"

namespace wavehone::isa {
namespace {

/// The dot products are left out: not every target that pairs them has them alone.
constexpr std::string_view single_opcodes =
    "V_ADD_F32_e32 V_ADD_U32_e32 V_AND_B32_e32 V_CNDMASK_B32_e32 V_FMAAK_F32 V_FMAC_F32_e32 "
    "V_FMAMK_F32 V_LSHLREV_B32_e32 V_MAX_F32_e32 V_MIN_F32_e32 V_MOV_B32_e32 V_MUL_F32_e32 "
    "V_MUL_LEGACY_F32_e32 V_SUBREV_F32_e32 V_SUB_F32_e32";

/// How the names of a target's VOPD opcodes end.
std::string_view family_suffix(const Target& target) {
  if (target.is(on::gfx12_5)) return "_gfx1250";
  return target.is(on::gfx11) ? "_gfx11" : "_gfx12";
}

const Opcode* single_opcode(std::string_view half, const InstructionSet& set) {
  const std::string name = fmt::format("V_{}", half);
  const Opcode* opcode = has_word(single_opcodes, name) ? set.find(name) : nullptr;
  return opcode != nullptr && set.is_available(*opcode) ? opcode : nullptr;
}

}  // namespace

// LLVM names it after its halves: "V_DUAL_MOV_B32_e32_X_AND_B32_e32_gfx11".
std::optional<std::array<const Opcode*, 2>> dual_halves(const Opcode& opcode,
                                                        const InstructionSet& set) {
  constexpr std::string_view prefix = "V_DUAL_";
  constexpr std::string_view separator = "_X_";
  if (!opcode.name.starts_with(prefix)) return {};
  const std::string_view names =
      without_suffixes(opcode.name.substr(prefix.size()), {family_suffix(set.target())});
  const std::size_t middle = names.find(separator);
  if (middle == std::string_view::npos) return {};

  const Opcode* first = single_opcode(names.substr(0, middle), set);
  const Opcode* second = single_opcode(names.substr(middle + separator.size()), set);
  if (first == nullptr || second == nullptr) return {};
  if (first->slots.size() + second->slots.size() != opcode.slots.size()) return {};
  return std::array{first, second};
}

bool is_dual_half(const Opcode& opcode) {
  return opcode.is({Flag::vop1, Flag::vop2}) && has_word(single_opcodes, opcode.name);
}

const Opcode* dual_opcode(const Opcode& x, const Opcode& y, const InstructionSet& set) {
  const Opcode* dual = set.find(fmt::format("V_DUAL_{}_X_{}{}", x.name.substr(2), y.name.substr(2),
                                            family_suffix(set.target())));
  return dual != nullptr && set.is_available(*dual) && dual_halves(*dual, set) ? dual : nullptr;
}

}  // namespace wavehone::isa
