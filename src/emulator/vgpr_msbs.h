// gfx1250's VGPRs above v255. An encoding holds the low eight bits of a number, and MODE supplies
// the high two for each kind of operand. Source: CDNA5 ISA, 3.3.2.3.
#pragma once

#include <optional>

#include "ir/instruction.h"

namespace wavehone::emulator {

/// In the order of their two-bit fields in MODE.
enum class MsbField : std::uint8_t { destination, src0, src1, src2 };

/// The field for a VGPR in `slot`. Nothing if the operand is always one of the first 256 VGPRs.
std::optional<MsbField> msb_field_of(const isa::Opcode& opcode, unsigned slot);

/// `instruction` with its VGPRs' full numbers. `msbs` is a value of `Wave::vgpr_msbs`. Throws
/// `Fault` if a VGPR's number is unsettled or too high.
ir::Instruction with_vgpr_msbs(ir::Instruction instruction, unsigned msbs);

}  // namespace wavehone::emulator
