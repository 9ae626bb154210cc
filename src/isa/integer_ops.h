// What the integer opcodes compute, and which opcode computes what.
#pragma once

#include <cstdint>
#include <optional>

#include "isa/instruction_set.h"

namespace wavehone::isa {

/// Operations on 32 bits. A shift has the value first and then the amount, modulo 32.
enum class IntegerOp : std::uint8_t {
  none,
  move,
  add,
  subtract,
  multiply,
  multiply24,  ///< of the low 24 bits of each factor
  bit_and,
  bit_or,
  bit_xor,
  shift_left,
  shift_right,
  shift_arithmetic,
  keep_low_bits,  ///< as many as the second source says, modulo 32
  select,         ///< the second source in the lanes of the third, and else the first
  permute,        ///< each byte of the third source picks a byte of the first two
};

/// `outer(inner(a, b), c)`, or `inner` alone.
struct IntegerFunction {
  IntegerOp inner = IntegerOp::none;
  IntegerOp outer = IntegerOp::none;

  friend bool operator==(IntegerFunction, IntegerFunction) = default;
};

struct IntegerRow {
  IntegerFunction function;
  std::string_view vector;  ///< names; new code gets the first
  std::string_view scalar;
  bool reverses_vector = false;  ///< the vector opcodes have the first two sources swapped
  unsigned bits = 32;
  unsigned max_shift = 31;  ///< of a 64-bit operation whose low half is the 32-bit function
};

/// Null unless the table has a row for the operation, in any encoding.
const IntegerRow* integer_row_of(const Opcode& opcode);

/// A 32-bit opcode for `function`. Null if the target has none.
const Opcode* integer_opcode(const InstructionSet& set, IntegerFunction function, bool is_scalar);

bool commutes(IntegerOp op);
/// The second source with which `op` passes on its first.
std::optional<std::uint32_t> identity_of(IntegerOp op);

/// Adjacent bits of a dword.
struct BitField {
  [[nodiscard]] constexpr std::uint32_t mask() const {
    return static_cast<std::uint32_t>(((std::uint64_t{1} << width) - 1) << offset);
  }
  [[nodiscard]] constexpr bool is_whole() const { return width == 32; }

  unsigned offset = 0;
  unsigned width = 32;

  friend bool operator==(BitField, BitField) = default;
};

/// The bits that an SDWA selector names, and its inverse.
std::optional<BitField> sdwa_field(std::int64_t selector);
std::optional<std::int64_t> sdwa_selector(BitField field);
/// The SDWA form of an operation with a 32-bit result and no carry. Null if the target has none.
const Opcode* sdwa_form(const InstructionSet& set, const Opcode& opcode);

/// The byte that a `v_cvt_f32_ubyte` converts, and the opcode for each byte.
std::optional<BitField> converted_byte(const Opcode& opcode);
const Opcode* byte_conversion(const InstructionSet& set, BitField byte);

/// Whether the operation has an SDWA form on some target, or converts a byte.
bool can_read_field(const Opcode& opcode);

/// The bits that a load can set in its destination.
BitField loaded_bits(const Opcode& opcode);

/// Whether the opcode sets SCC to "the result is not zero".
bool sets_scc_from_result(const Opcode& opcode);
/// Whether the opcode sets SCC to "the sources differ".
bool compares_unequal(const Opcode& opcode);

/// Whether the opcode joins two f16 values in a dword.
bool packs_halves(const Opcode& opcode);
/// For a conversion to f16 that zeroes the high half: the SDWA form, which can write that half.
const Opcode* high_half_conversion(const InstructionSet& set, const Opcode& opcode);

/// The opcode that copies a pair of VGPRs. Null if the target has none.
const Opcode* pair_move(const InstructionSet& set);

}  // namespace wavehone::isa
