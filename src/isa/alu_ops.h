// What simple operations compute, and which opcode moves a value into each bank.
#pragma once

#include <cstdint>
#include <optional>

#include "isa/instruction_set.h"

namespace wavehone::isa {

enum class Operation : std::uint8_t {
  // Of 32 bits.
  bit_and,
  bit_or,
  bit_xor,
  bit_not,
  shift_left,
  shift_right,
  shift_right_signed,
  select,
  // Of floats.
  add,
  multiply,
  maximum,
};

struct Algebra {
  Operation operation;
  bool is_reversed = false;  ///< takes its two sources in the other order
  bool inverts_second = false;
  bool inverts_result = false;
};

std::optional<Algebra> algebra_of(const Opcode& opcode);

/// Nothing unless the operation is one on integers.
std::optional<std::uint32_t> evaluate(Algebra algebra, std::uint32_t left, std::uint32_t right);

/// The float type of a result that `clamp` and an output modifier act on as on any float.
std::optional<mc::ValueType> float_result_of(const Opcode& opcode);

/// The opcode that puts a constant into a register of this bank and width. Finished code has only
/// those of one dword.
const Opcode* constant_move(const InstructionSet& set, mc::Bank bank, unsigned dwords,
                            bool is_inline);

/// The opcode that copies one dword between two vector banks, or within a bank.
const Opcode* register_move(const InstructionSet& set, mc::Bank to, mc::Bank from);

/// The same sum or difference without a carry-out, if the target has it.
const Opcode* without_carry(const InstructionSet& set, const Opcode& opcode);

}  // namespace wavehone::isa
