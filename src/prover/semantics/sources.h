// The sources of an ALU instruction, reduced to the bits that the operation sees.
#pragma once

#include <optional>

#include "prover/state/symbolic_state.h"

namespace wavehone::prover {

/// The bits of LLVM's modifier operands that select parts of a register.
namespace modifier {
inline constexpr std::uint32_t op_sel = 4;
inline constexpr std::uint32_t op_sel_hi = 8;  ///< outside VOP3P, in src0: the destination's op_sel
}  // namespace modifier

struct Source {
  /// The source as one term, which is right in `lanes`.
  [[nodiscard]] Term value(Terms& terms, Mask lanes) const;

  Words words;
  std::optional<Half> half;  ///< if it reads only one
  bool is_packed = false;
  std::uint32_t modifiers = 0;  ///< but for those that `half` stands for
};

/// Of the machine's current instruction, in the order of its slots, then the unnamed ones.
void read_sources(Machine& machine, const Meaning& meaning, std::vector<Source>& sources);

/// Whether src0's modifiers say that the high half of the destination is written.
bool selects_high_destination(const ir::Instruction& instruction, const Meaning& meaning);

/// A term for a field, which no other operand gives.
Term field_term(Terms& terms, unsigned name, std::int64_t number);

}  // namespace wavehone::prover
