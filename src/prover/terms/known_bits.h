// The bits of a term that have one value in every lane and every execution.
#pragma once

#include <llvm/Support/KnownBits.h>

#include "prover/terms/terms.h"

namespace wavehone::prover {

/// For a term that stands for a dword. Looks at a bounded number of subterms.
llvm::KnownBits known_bits(const Terms& terms, Term term);

/// The bits that may be set.
inline std::uint32_t possible_bits(const Terms& terms, Term term) {
  return static_cast<std::uint32_t>(known_bits(terms, term).getMaxValue().getZExtValue());
}

}  // namespace wavehone::prover
