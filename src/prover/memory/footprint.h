// The bytes that a plain load or store touches.
#pragma once

#include <cstdint>
#include <optional>

#include "prover/flow/effect.h"

namespace wavehone::prover {

/// In each lane, the access touches `bytes` at `base + lane_address + offset` for each offset.
struct Footprint {
  Term base = Term::nothing;  ///< stands for the addressing mode and the scalar address operands
  Term lane_address = Term::zero;
  Term high_address = Term::zero;        ///< of a lane's 64-bit address
  SmallVector<std::int64_t, 4> offsets;  ///< by data register
  unsigned bytes = 4;
  /// An LDS element needs this alignment, unless the driver has allowed unaligned accesses.
  unsigned alignment = 1;
};

/// An access, taken apart by data register.
struct Pieces {
  Footprint footprint;
  Term setting = Term::nothing;  ///< stands for the kind of access, EXEC and all other operands
  SmallVector<Input, 4> data;    ///< of a store
  Words scalar_address;
};

/// Nothing unless the access moves its data unchanged to or from consecutive addresses.
std::optional<Pieces> pieces_of(Terms& terms, const Effect& access, const isa::Target& target);

/// Whether no lane of one footprint can touch bytes of any lane of the other.
bool are_disjoint(const Terms& terms, const Footprint& first, const Footprint& second);

/// Whether each LDS element is known to have its alignment.
bool is_aligned(const Terms& terms, const Footprint& footprint);

}  // namespace wavehone::prover
