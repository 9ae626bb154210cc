// Instruction handlers, with one factory for each execution unit.
//
// The emulator is an independent check on the passes and the prover, so it takes from `isa/` and
// `ir/` only what LLVM's decoder says: an opcode's name, format and operand list. The meaning of
// each instruction, constant and modifier is stated here again, from AMD's manuals.
#pragma once

#include <functional>
#include <string_view>

#include "emulator/fault.h"
#include "emulator/wave.h"
#include "ir/instruction.h"

namespace wavehone::emulator {

/// Executes one instruction on a wave, and may throw `Fault`. Created once for each address.
using Handler = std::function<void(Wave&)>;

/// Dispatches to the instruction's unit. Returns an empty handler if the opcode is not modelled.
/// Throws `Fault` for operands that are not modelled.
Handler prepare(const ir::Instruction& instruction, const isa::Target& target);

// Each factory returns an empty handler for an instruction that it does not model.
Handler prepare_control(const ir::Instruction& instruction, const isa::Target& target);
Handler prepare_scalar_alu(const ir::Instruction& instruction, const isa::Target& target);
Handler prepare_vector_alu(const ir::Instruction& instruction, const isa::Target& target);
Handler prepare_matrix(const ir::Instruction& instruction, const isa::Target& target);

namespace vector {
// `name` is the operation's name without "V_".
Handler prepare_cross_lane(const ir::Instruction& instruction, std::string_view name);
Handler prepare_block_conversion(const ir::Instruction& instruction, std::string_view name);
}  // namespace vector

/// gfx9 issues no vector instruction while MODE's VSKIP bit is set.
Handler skippable(Handler handler, const ir::Instruction& instruction, const isa::Target& target);

}  // namespace wavehone::emulator
