// MIR's markers, for which llc will later activate more lanes than the program has.
#pragma once

#include <cstdint>

#include "isa/opcode.h"

namespace wavehone::isa {

/// An instruction runs in the last of the modes that the users of its results demand.
enum class ExecMode : std::uint8_t { exact, whole_quad, strict_whole_quad, whole_wave };

/// The mode in which the opcode's sources are certain to be computed.
ExecMode mode_demanded_by(const Opcode& opcode);

/// Whether the opcode's sources are certain to be computed in the mode that its result needs.
bool passes_mode_on(const Opcode& opcode);

}  // namespace wavehone::isa
