// Relations between opcodes: the encodings and variants of one operation.
#pragma once

#include <cstdint>
#include <vector>

#include "isa/opcode.h"

namespace wavehone::isa {

class InstructionSet;

/// How the constant of one opcode becomes that of another with the same result.
enum class ConstantChange : std::uint8_t {
  none,
  negated,
  complemented,
  reversed,
  index_of_set_bit,    ///< the constant has exactly one set bit
  index_of_clear_bit,  ///< the constant has exactly one clear bit
};

/// Another operation that gives the same result for a changed constant, as its last source.
struct ConstantForm {
  const Opcode* opcode;
  ConstantChange change;
  bool same_scc;  ///< if not, SCC must be dead afterwards
};

/// Each is null if the target has none. An opcode is its own form where it fits.
struct Forms {
  const Opcode* short_form = nullptr;  ///< VOP1, VOP2 or VOPC
  const Opcode* long_form = nullptr;   ///< VOP3 or VOP3P
  const Opcode* short_dpp = nullptr;
  const Opcode* long_dpp = nullptr;
  const Opcode* commuted = nullptr;  ///< the same result with the first two sources swapped

  // Of a multiply-add. Fused and unfused ones are never forms of each other.
  const Opcode* free_addend = nullptr;     ///< mad, fma
  const Opcode* tied_addend = nullptr;     ///< mac, fmac; for an MFMA, MIR's mac form
  const Opcode* literal_addend = nullptr;  ///< AK
  const Opcode* literal_factor = nullptr;  ///< MK

  // Of a matrix instruction: the bank of srcC and the destination.
  const Opcode* vgpr_form = nullptr;
  const Opcode* agpr_form = nullptr;

  /// The other opcodes that do the same with some operands in the other bank of vector registers.
  std::vector<const Opcode*> bank_forms;

  const Opcode* contiguous = nullptr;  ///< of an image instruction with separate addresses

  std::vector<const Opcode*> immediate_forms;  ///< SOPK, with a 16-bit constant
  std::vector<ConstantForm> constant_forms;

  /// Every ALU opcode above that takes the same sources in the same order, this one first.
  std::vector<const Opcode*> alternatives;
};

Forms find_forms(const Opcode& opcode, const InstructionSet& set);

}  // namespace wavehone::isa
