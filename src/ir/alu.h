// What an ALU instruction means, whatever its encoding.
#pragma once

#include <cstdint>
#include <optional>

#include "ir/instruction.h"
#include "isa/instruction_set.h"

namespace wavehone::ir {

/// The values are the bits of LLVM's modifier operands.
enum class Modifier : std::uint8_t {
  negate,
  absolute,        ///< in a packed source: negate the high half
  high_half,       ///< op_sel: read the high half of a 32-bit operand
  high_from_high,  ///< op_sel_hi of a packed source
  sign_extend,
};
using Modifiers = EnumSet<Modifier, std::uint8_t>;

struct Source {
  Operand value;
  mc::ValueType type = mc::ValueType::none;  ///< the type with which a constant `value` is read
  Modifiers modifiers;
};

struct Dpp {
  static Dpp of(const Instruction& instruction);

  std::int64_t control = 0;
  std::int64_t row_mask = 0;
  std::int64_t bank_mask = 0;
  bool bound_control = false;
  bool fetch_inactive = false;
  std::optional<Operand> old;  ///< the value of the lanes that are not written
};

struct Alu {
  /// Nothing if the instruction has an operand that `Alu` cannot represent.
  static std::optional<Alu> of(const Instruction& instruction, const isa::InstructionSet& set);

  /// The same result with the first two sources swapped, if the operation allows it.
  [[nodiscard]] std::optional<Alu> commuted(const isa::InstructionSet& set) const;

  const isa::Opcode* operation = nullptr;  ///< any of its forms
  std::optional<Operand> destination;
  bool writes_high_half = false;     ///< of a 32-bit destination
  std::optional<Operand> kept;       ///< read: the bits of the destination that get no result
  std::optional<Operand> lane_mask;  ///< written: a carry, or the result of a comparison
  SmallVector<Source, 3> sources;    ///< an addend or a carry-in comes last
  bool clamp = false;
  std::uint8_t output_modifier = 0;
  std::optional<Dpp> dpp;
  VgprMsbs vgpr_msbs;  ///< at its place
};

/// Where an opcode keeps each part of an `Alu`.
struct AluShape {
  static const std::optional<AluShape>& of(const isa::Opcode& opcode,
                                           const isa::InstructionSet& set);

  struct SourceSlots {
    unsigned value = 0;
    std::optional<unsigned> modifiers;
  };

  std::optional<unsigned> destination;
  std::optional<unsigned> lane_mask;
  SmallVector<SourceSlots, 3> sources;
  // A short encoding names no lane masks.
  bool writes_vcc = false;
  bool reads_vcc = false;  ///< as one more source

 private:
  static std::optional<AluShape> work_out(const isa::Opcode& opcode,
                                          const isa::InstructionSet& set);
};

}  // namespace wavehone::ir
