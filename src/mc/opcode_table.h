// LLVM's list of AMDGPU opcodes, which is the same for every processor.
#pragma once

#include <optional>
#include <string_view>

#include "mc/instr_desc.h"

namespace wavehone::mc {

unsigned opcode_count();
std::string_view name_of(OpcodeId opcode);
std::optional<OpcodeId> find_opcode(std::string_view name);

/// As assembly spells a real opcode, though mostly without the encoding's suffix, which depends on
/// the processor. Empty for a pseudo opcode.
std::string_view mnemonic_of(OpcodeId real);

/// The real opcode that encodes `pseudo` in `family`.
std::optional<OpcodeId> real_opcode(OpcodeId pseudo, Family family);

/// The pseudo opcode that `real` encodes. VOPD, DPP8 and image opcodes have none.
std::optional<OpcodeId> pseudo_opcode(OpcodeId real);

}  // namespace wavehone::mc
