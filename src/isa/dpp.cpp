#include "isa/dpp.h"

#include <algorithm>
#include <array>

#include "isa/names.h"
#include "support/text.h"

namespace wavehone::isa {
namespace {

struct Controls {
  std::int64_t first;
  std::int64_t last;
};

/// The shifts run off the end of a row or of the wave, and `row_bcast` has no source for row 0.
constexpr std::array bounded_controls = std::to_array<Controls>({
    {0x000, 0x0ff},  // quad_perm
    {0x121, 0x12f},  // row_ror
    {0x134, 0x134},  // wave_rol
    {0x13c, 0x13c},  // wave_ror
    {0x140, 0x141},  // row_mirror, row_half_mirror
    {0x150, 0x15f},  // row_share, row_newbcast
    {0x160, 0x16f},  // row_xmask
});

/// Float operations have no identity: they quiet NaNs and may flush denormals. Nor have 24-bit
/// multiplies, which truncate the other factor, or 16-bit operations, which drop the high half.
constexpr std::array identities = std::to_array<NameRow<std::optional<std::uint32_t>>>({
    {0, "V_ADD_U32 V_ADD_CO_U32 V_OR_B32 V_XOR_B32 V_MAX_U32"},
    {0xffffffff, "V_AND_B32 V_MIN_U32"},
    {0x7fffffff, "V_MIN_I32"},
    {0x80000000, "V_MAX_I32"},
});

constexpr std::string_view moves = "V_MOV_B32 V_MOV_B64 V_MOV_B64_DPP_PSEUDO";

constexpr std::string_view mode_markers = "WQM SOFT_WQM STRICT_WQM STRICT_WWM";

}  // namespace

bool is_dpp_move(const Opcode& opcode) {
  return opcode.is(Flag::valu) && opcode.slot_of(Role::dpp_ctrl) &&
         has_word(moves, opcode.operation);
}

bool stays_in_bounds(std::int64_t control) {
  return std::ranges::any_of(bounded_controls, [&](Controls each) {
    return each.first <= control && control <= each.last;
  });
}

std::optional<std::uint32_t> identity_of(const Opcode& opcode) {
  return look_up(identities, opcode.operation);
}

bool may_widen_exec(const Opcode& opcode) {
  // Sampling takes derivatives across a quad.
  return opcode.is_image() || has_word(mode_markers, opcode.name);
}

}  // namespace wavehone::isa
