#include "emulator/vector/dpp.h"

#include <algorithm>

#include "emulator/fault.h"

namespace wavehone::emulator::vector {
namespace {

using isa::Role;

constexpr unsigned none = DppPattern::no_lane;

constexpr unsigned in_row(unsigned lane, unsigned position) {
  return (lane & ~15U) | (position & 15U);
}

struct Control {
  unsigned first;
  unsigned last;
  isa::Architectures targets;
  unsigned (*source)(unsigned lane, unsigned count);  ///< `count` is the control's low byte
};

// clang-format off
constexpr std::array controls = std::to_array<Control>({
  {0x000, 0x0ff, isa::on::all,  // quad_perm
   [](unsigned lane, unsigned count) { return (lane & ~3U) | (count >> 2 * (lane & 3U) & 3U); }},
  {0x101, 0x10f, isa::on::all,  // row_shl
   [](unsigned lane, unsigned count) { return lane % 16 + count < 16 ? lane + count : none; }},
  {0x111, 0x11f, isa::on::all,  // row_shr
   [](unsigned lane, unsigned count) { return lane % 16 >= count % 16 ? lane - count % 16 : none; }},
  {0x121, 0x12f, isa::on::all,  // row_ror
   [](unsigned lane, unsigned count) { return in_row(lane, lane - count); }},
  {0x130, 0x130, isa::on::gfx9,  // wave_shl
   [](unsigned lane, unsigned) { return lane < 63 ? lane + 1 : none; }},
  {0x134, 0x134, isa::on::gfx9,  // wave_rol
   [](unsigned lane, unsigned) { return (lane + 1) % 64; }},
  {0x138, 0x138, isa::on::gfx9,  // wave_shr
   [](unsigned lane, unsigned) { return lane > 0 ? lane - 1 : none; }},
  {0x13c, 0x13c, isa::on::gfx9,  // wave_ror
   [](unsigned lane, unsigned) { return (lane + 63) % 64; }},
  {0x140, 0x140, isa::on::all,  // row_mirror
   [](unsigned lane, unsigned) { return lane ^ 15U; }},
  {0x141, 0x141, isa::on::all,  // row_half_mirror
   [](unsigned lane, unsigned) { return lane ^ 7U; }},
  {0x142, 0x142, isa::on::gfx9,  // row_bcast:15
   [](unsigned lane, unsigned) { return lane >= 16 ? (lane & ~15U) - 1 : none; }},
  {0x143, 0x143, isa::on::gfx9,  // row_bcast:31
   [](unsigned lane, unsigned) { return lane >= 32 ? 31 : none; }},
  {0x150, 0x15f, isa::on::cdna2_up | isa::on::gfx10_up,  // row_newbcast, row_share
   in_row},
  {0x160, 0x16f, isa::on::gfx10_up,  // row_xmask
   [](unsigned lane, unsigned count) { return in_row(lane, lane ^ count); }},
});
// clang-format on

DppPattern dpp16(const ir::Instruction& instruction, const isa::Target& target) {
  const auto code = static_cast<unsigned>(instruction.field(Role::dpp_ctrl));
  const auto control = std::ranges::find_if(controls, [&](const Control& row) {
    return row.first <= code && code <= row.last && target.is(row.targets);
  });
  if (control == controls.end())
    fault("has the DPP control {:#x}, which {} lacks", code, target.chip->name);

  DppPattern dpp{.enabled = 0,
                 .reads_zero = instruction.field(Role::bound_ctrl) != 0,
                 .fetches_inactive = instruction.field(Role::fetch_inactive) != 0};
  const auto rows = static_cast<LaneMask>(instruction.field(Role::row_mask));
  const auto banks = static_cast<LaneMask>(instruction.field(Role::bank_mask));
  for (unsigned lane = 0; lane < max_lanes; ++lane) {
    dpp.from[lane] = static_cast<std::uint8_t>(control->source(lane, code & 0xffU));
    dpp.enabled |= (rows >> (lane / 16) & banks >> (lane / 4 % 4) & 1U) << lane;
  }
  return dpp;
}

/// DPP8's selectors are the operand before FI, and FI holds the code that marks the encoding.
DppPattern dpp8(const ir::Instruction& instruction, unsigned marker_slot) {
  constexpr std::int64_t fetching_marker = 0xea;
  const auto selectors = static_cast<unsigned>(instruction.operands[marker_slot - 1].number());
  DppPattern dpp{.reads_zero = true,
                 .fetches_inactive = instruction.field(Role::fetch_inactive) == fetching_marker};
  for (unsigned lane = 0; lane < max_lanes; ++lane)
    dpp.from[lane] = static_cast<std::uint8_t>((lane & ~7U) | (selectors >> 3 * (lane % 8) & 7U));
  return dpp;
}

}  // namespace

LaneMask DppPattern::valid_lanes(LaneMask exec) const {
  LaneMask lanes = 0;
  for_each_lane(exec, [&](unsigned lane) {
    if (from[lane] != no_lane && (fetches_inactive || has_lane(exec, from[lane])))
      lanes |= LaneMask{1} << lane;
  });
  return lanes;
}

LaneMask DppPattern::written_lanes(LaneMask exec) const {
  return enabled & (reads_zero ? exec : valid_lanes(exec));
}

std::optional<DppPattern> dpp_pattern_of(const ir::Instruction& instruction,
                                         const isa::Target& target) {
  if (instruction.opcode->slot_of(Role::dpp_ctrl)) return dpp16(instruction, target);
  const std::optional<unsigned> marker_slot = instruction.opcode->slot_of(Role::fetch_inactive);
  if (!marker_slot) return {};
  return dpp8(instruction, *marker_slot);
}

}  // namespace wavehone::emulator::vector
