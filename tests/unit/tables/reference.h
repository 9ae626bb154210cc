// LLVM's own tables, which only tests read.
#pragma once

#include <string>

#include "isa/instruction_set.h"

namespace wavehone::reference {

/// One chip of each architecture in each of its wave sizes, and each generic target.
std::vector<isa::Target> targets();

/// "gfx942", "gfx1100_wave64", "gfx11_generic".
std::string name_of(const isa::Target& target);

enum class Relation : std::uint8_t {
  short_form,
  long_form,
  short_dpp,
  long_dpp,
  commuted,
  immediate_form,
  agpr_form,
  untied_form,
};

/// The opcode that LLVM relates to `opcode`, whichever targets have it.
std::optional<mc::OpcodeId> related(mc::OpcodeId opcode, Relation relation);

isa::MatrixClass matrix_class(mc::OpcodeId opcode, const isa::Target& target);

/// From the scheduling model. Nothing where that depends on the operands.
std::optional<unsigned> latency(mc::OpcodeId opcode, const isa::Target& target);

/// Whether a WMMA runs on the matrix unit.
bool is_xdl_wmma(mc::OpcodeId opcode);
bool is_double_precision(mc::OpcodeId opcode);

/// Where the field of `s_set_vgpr_msb` has the bits for an operand, which LLVM finds by its name.
std::optional<unsigned> msb_shift(mc::OpcodeId opcode, const mc::OperandInfo& slot);

unsigned waves_with_vgprs(unsigned count, const isa::Target& target);
unsigned waves_with_sgprs(unsigned count, const isa::Target& target);

}  // namespace wavehone::reference
