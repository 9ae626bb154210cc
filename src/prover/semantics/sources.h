// The sources of an ALU instruction, reduced to the bits that the operation sees.
#pragma once

#include <optional>

#include "prover/state/symbolic_state.h"

namespace wavehone::prover {

/// The bits of LLVM's modifier operands that select or negate parts of a register.
namespace modifier {
inline constexpr std::uint32_t neg = 1;
inline constexpr std::uint32_t neg_hi = 2;  ///< outside VOP3P: abs
inline constexpr std::uint32_t op_sel = 4;
inline constexpr std::uint32_t op_sel_hi = 8;  ///< outside VOP3P, in src0: the destination's op_sel
}  // namespace modifier

struct Source {
  /// The source as one term, valid in `lanes`.
  [[nodiscard]] Term value(Terms& terms, Mask lanes) const;
  /// The source that one half of a packed f32 instruction sees.
  [[nodiscard]] Source element(Half which) const;

  Words words;
  std::optional<Half> half;  ///< if the source is one half of a register
  BitRange range;            ///< of one dword, before `half` applies
  bool is_packed = false;
  std::uint32_t modifiers = 0;  ///< without the `op_sel` bit that `half` replaces
};

/// Reads the current instruction's sources: the explicit sources in order, then the implicit
/// sources.
void read_sources(SymbolicState& state, const Semantics& semantics, std::vector<Source>& sources);

/// Whether src0's modifiers say that the high half of the destination is written.
bool selects_high_destination(const ir::Instruction& instruction, const Semantics& semantics);

/// Permutes `source` by the current instruction's DPP control. Returns the lanes that are written.
Mask apply_dpp(SymbolicState& state, Source& source);

/// Partitions `lanes` where a source changes between a permuted value and another. A DPP move and
/// its user then get the same partition as the instruction that combines them. An instruction that
/// `only_clamps` takes over the partition of the result that it clamps.
SmallVector<Mask, 4> partition_by_dpp(Terms& terms, Mask lanes, std::span<const Source> sources,
                                      bool only_clamps);

/// A term for an immediate field, distinct from the term of any other operand.
Term field_term(Terms& terms, unsigned name, std::int64_t number);

}  // namespace wavehone::prover
