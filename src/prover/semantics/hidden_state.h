// Instructions that read or change state of which the prover has no model.
#pragma once

#include <optional>

#include "ir/module.h"

namespace wavehone::prover {

/// The first such instruction. Every other instruction may then be observable in ways that no
/// operand shows: STATUS holds SCC and vccz, and TRAPSTS holds the exceptions of dead arithmetic.
std::optional<ir::Position> first_use_of_hidden_state(const ir::Function& function);

/// Whether an `s_getreg` reads a cycle counter.
bool reads_clock(const ir::Instruction& instruction, const isa::Target& target);

/// Whether the instruction reads the high bits of VGPR numbers from MODE.
bool shows_vgpr_msbs(const ir::Instruction& instruction, const isa::Target& target);

}  // namespace wavehone::prover
