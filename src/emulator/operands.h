// Decoding of opcode names, constants and uniform operands.
#pragma once

#include <cstdint>
#include <string_view>

#include "emulator/wave.h"
#include "ir/instruction.h"

namespace wavehone::emulator {

/// The bits of LLVM's source modifiers.
namespace modifier {
inline constexpr unsigned neg = 1;
inline constexpr unsigned abs = 2;  ///< NEG_HI in VOP3P
inline constexpr unsigned op_sel = 4;
inline constexpr unsigned op_sel_hi = 8;  ///< outside VOP3P, src0 has the destination's OP_SEL here
inline constexpr unsigned sext = 16;
}  // namespace modifier

/// LLVM's name up to its first suffix in lower case: "V_ADD_F16" of "V_ADD_F16_t16_e64".
std::string_view operation_name(const ir::Instruction& instruction);

/// The bits of an inline constant or a literal, for a source of this type.
std::uint64_t constant_bits(const mc::Operand& constant, mc::ValueType type);

/// The same for a signed source of 64 bits, which extends a 32-bit literal with its sign.
std::uint64_t signed_constant_bits(const mc::Operand& constant);

/// The values of the fields that have no role, in their order.
llvm::SmallVector<unsigned> unnamed_fields(const ir::Instruction& instruction);

/// The scalar register, constant or field in one of `instruction`'s slots.
std::uint64_t uniform_value(const Wave& wave, const ir::Instruction& instruction, unsigned slot);

}  // namespace wavehone::emulator
