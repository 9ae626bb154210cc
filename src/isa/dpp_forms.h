// The opcodes with a DPP control that `Forms` does not relate.
#pragma once

#include <cstdint>
#include <optional>

#include "isa/instruction_set.h"

namespace wavehone::isa {

/// DPP8 keeps its FI bit in the code that marks the encoding.
inline constexpr std::int64_t dpp8_marker = 0xe9;
inline constexpr std::int64_t fetching_dpp8_marker = 0xea;

/// Of a DPP8 opcode: the slot that names the source of each of eight lanes.
std::optional<unsigned> dpp8_selector_slot(const Opcode& opcode);

bool is_dpp8_move(const Opcode& opcode);

/// The DPP8 opcode for the operation of a DPP16 opcode. DPP8 opcodes have no pseudo opcode, so this
/// is null unless the two rows agree.
const Opcode* dpp8_form(const InstructionSet& set, const Opcode& dpp16);

/// `v_mov_b64_dpp`, if the target has it.
const Opcode* wide_dpp_move(const InstructionSet& set);

/// Whether the opcode converts to or from an 8-bit float, and may have a field for the byte.
bool selects_byte(const Opcode& opcode);

/// Whether the old value of the destination survives only in lanes whose source lane is inactive.
bool keeps_only_unsourced_lanes(const Opcode& opcode);

}  // namespace wavehone::isa
