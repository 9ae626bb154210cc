// The normal form of a bit field of a term: a right shift, then a mask of low bits. Taking a field
// looks through the operations that only move bits or change other bits, so it does not matter in
// how many steps a program takes it.
#pragma once

#include <optional>

#include "prover/terms/terms.h"

namespace wavehone::prover {

/// The bits of `value` in `range`, zero-extended.
Term extract(Terms& terms, Term value, BitRange range);

/// The low bits of `value` in `range`, and zeros elsewhere.
Term deposit(Terms& terms, Term value, BitRange range);

/// `value & mask`, valid in `lanes`.
Term masked(Terms& terms, Term value, std::uint32_t mask, Mask lanes);

/// What `v_perm_b32` picks from the bytes of `high` and `low`. Nothing if it picks a sign.
std::optional<Term> picked_bytes(Terms& terms, Term high, Term low, std::uint32_t selectors);

}  // namespace wavehone::prover
