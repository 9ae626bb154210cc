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

/// Whether `control` gives each lane a source lane that exists. EXEC may still leave that one out.
bool stays_in_bounds(std::int64_t control);

/// The src0 for which `opcode` returns every bit of src1.
std::optional<std::uint32_t> identity_of(const Opcode& opcode);

/// The opcodes of MIR that stand in for a DPP move that has gone, or half gone.
struct StandIns {
  const Opcode& undefined;
  const Opcode& narrow_move;
  const Opcode& sequence;
};

StandIns stand_ins(const InstructionSet& set);

/// MIR: whether LLVM may later switch more lanes on for the instructions that feed this one.
bool may_widen_exec(const Opcode& opcode);

}  // namespace wavehone::isa
