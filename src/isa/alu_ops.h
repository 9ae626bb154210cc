// What simple operations compute, and which opcode moves a value into each bank.
#pragma once

#include <cstdint>
#include <optional>

#include "isa/instruction_set.h"

namespace wavehone::isa {

/// Operations that the passes tell apart. All but the float operations have 32 bits.
enum class Operation : std::uint8_t {
  bit_and,
  bit_or,
  bit_xor,
  logical_shift,
  other_bitwise,  ///< inverts a value, or shifts in its sign
  arithmetic,     ///< integer moves, sums and products
  first_lane,     ///< crosses lanes; `evaluate` gives the result of lane 0
  select,
  float_add,
  float_multiply,
  float_maximum,
};

struct AluOp {
  Operation operation;
  std::string_view names;
  /// Computes the result from the sources in operand order. Null for selects and floats.
  std::uint32_t (*evaluate)(std::uint32_t, std::uint32_t, std::uint32_t) = nullptr;
};

/// The value of `Opcode::alu_op`. DPP and SDWA forms have none: they change their sources.
const AluOp* alu_op_of(const Opcode& opcode);

/// The float type of a result that `clamp` and an output modifier act on as on any float.
std::optional<mc::ValueType> float_result_of(const Opcode& opcode);

/// The opcode that puts a constant into a register of this bank and width. Machine code has such
/// opcodes only for one dword.
const Opcode* constant_move(const InstructionSet& set, mc::Bank bank, unsigned dwords,
                            bool is_inline);

/// The opcode that copies one dword between two vector banks, or within a bank.
const Opcode* register_move(const InstructionSet& set, mc::Bank to, mc::Bank from);

/// The same sum or difference without a carry-out, if the target has it.
const Opcode* without_carry(const InstructionSet& set, const Opcode& opcode);

}  // namespace wavehone::isa
