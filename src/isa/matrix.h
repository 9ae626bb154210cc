// The table of MFMA and SMFMAC instructions.
#pragma once

#include <optional>
#include <string_view>

#include "isa/opcode.h"
#include "isa/target.h"

namespace wavehone::isa {

/// Nothing for other opcodes, `v_accvgpr_*` among them.
std::optional<Matrix> matrix_of(const mc::InstrDesc& opcode, const Target& target);

std::string_view name_of(MatrixClass kind);

}  // namespace wavehone::isa
