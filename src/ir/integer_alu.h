// An integer instruction as a function of bit fields, whatever its opcode and encoding.
#pragma once

#include <optional>
#include <span>

#include "ir/module.h"
#include "isa/integer_ops.h"

namespace wavehone::ir {

using isa::BitField;
using isa::IntegerOp;

/// A field of a register, zero-extended; or a 32-bit constant.
struct IntegerSource {
  Operand value;
  BitField field;
  unsigned slot = 0;  ///< in the instruction that it was read from
};

/// SDWA selectors are fields, and so are the 16 bits of a 16-bit shift.
struct IntegerAlu {
  /// Nothing for other operations, and for DPP, clamps, modifiers and results that keep bits.
  static std::optional<IntegerAlu> of(const Instruction& instruction, const Function& function);
  /// How a 64-bit operation computes the low dword of its result.
  static std::optional<IntegerAlu> of_low_half(const Instruction& instruction,
                                               const Function& function);

  [[nodiscard]] bool is(IntegerOp op) const { return function == isa::IntegerFunction{op}; }
  [[nodiscard]] bool has_whole_sources() const;
  [[nodiscard]] bool has_fields() const { return !result.is_whole() || !has_whole_sources(); }

  isa::IntegerFunction function;
  Operand destination;
  SmallVector<IntegerSource, 3> sources;
  BitField result;  ///< where the low bits of the result go; the other bits become 0
};

IntegerSource integer_constant(std::uint32_t bits);

/// The smallest instruction for `alu`, which must have no fields. A scalar one may write SCC.
std::optional<Instruction> encode(const IntegerAlu& alu, const Function& function);

/// The field of the register in `slot` that an SDWA instruction, a conversion of a byte or a narrow
/// store reads. The whole dword for other instructions.
BitField field_read_by(const Instruction& instruction, unsigned slot, const Function& function);

/// The conversion to f16 that `conversion` is, but into the high half of `destination`, whose low
/// half stays.
std::optional<Instruction> into_high_half(const Instruction& conversion, const Operand& destination,
                                          const Function& function);

/// Whether the operands say all that the instruction does, and it writes its whole destination.
bool is_plain(const Instruction& instruction);

/// `instruction` with `field` of `value` in place of the field that it reads in `slot`.
std::optional<Instruction> with_field(const Instruction& instruction, unsigned slot,
                                      const Operand& value, BitField field,
                                      const Function& function);

}  // namespace wavehone::ir
