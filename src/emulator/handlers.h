// The units that run instructions.
//
// The emulator is a witness against the passes and the prover, so it takes from `isa/` and `ir/`
// only what LLVM's decoder says: an opcode's name, format and operand list. What an instruction, a
// constant or a modifier means is stated here again, from AMD's manuals.
#pragma once

#include <functional>
#include <string_view>

#include "emulator/fault.h"
#include "emulator/wave.h"
#include "ir/instruction.h"

namespace wavehone::emulator {

/// Runs one instruction on a wave. It is made once for each address, and may throw `Fault`.
using Action = std::function<void(Wave&)>;

/// Hands the instruction to its unit. The action is empty if no unit models the opcode. Throws
/// `Fault` for operands that are not modelled.
Action prepare(const ir::Instruction& instruction, const isa::Target& target);

// Each gives an empty action for an instruction that it does not model.
Action prepare_control(const ir::Instruction& instruction, const isa::Target& target);
Action prepare_scalar_alu(const ir::Instruction& instruction, const isa::Target& target);
Action prepare_vector_alu(const ir::Instruction& instruction, const isa::Target& target);
Action prepare_matrix(const ir::Instruction& instruction, const isa::Target& target);

namespace vector {
// `name` is the operation's name without "V_".
Action prepare_cross_lane(const ir::Instruction& instruction, std::string_view name);
Action prepare_fp6_conversion(const ir::Instruction& instruction, std::string_view name);
}  // namespace vector

/// gfx9 issues no vector instruction while MODE's VSKIP bit is set.
Action skippable(Action action, const ir::Instruction& instruction, const isa::Target& target);

}  // namespace wavehone::emulator
