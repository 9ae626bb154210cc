// Which lanes a DPP instruction reads and writes, and which values change nothing.
#pragma once

#include <cstdint>
#include <optional>

#include "isa/instruction_set.h"

namespace wavehone::isa {

/// A row mask or a bank mask that leaves no lane out.
inline constexpr std::int64_t full_dpp_mask = 0xf;

/// Whether all that `opcode` does is copy a register under a DPP control. DPP8 has none.
bool is_dpp_move(const Opcode& opcode);

/// Whether `control` gives each lane a source lane that exists. That lane may still be inactive.
bool stays_in_bounds(std::int64_t control);

/// The src0 for which `opcode` returns every bit of src1.
std::optional<std::uint32_t> identity_of(const Opcode& opcode);

/// MIR: whether LLVM may later activate more lanes for the instructions that feed this opcode.
bool may_widen_exec(const Opcode& opcode);

}  // namespace wavehone::isa
