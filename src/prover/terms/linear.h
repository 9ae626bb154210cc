// The normal form of 32-bit sums: a constant plus multiples of other terms, modulo 2^32.
#pragma once

#include <cstdint>

#include "prover/terms/terms.h"

namespace wavehone::prover {

class LinearForm {
 public:
  struct Monomial {
    Term atom;
    std::uint32_t coefficient = 1;
  };

  LinearForm() = default;
  LinearForm(const Terms& terms, Term term) { add(terms, term, 1); }

  /// Adds `factor * term`.
  void add(const Terms& terms, Term term, std::uint32_t factor);
  [[nodiscard]] Term to_term(Terms& terms) const;

  SmallVector<Monomial, 8> monomials;  ///< sorted by atom; no coefficient is 0
  std::uint32_t constant = 0;

 private:
  void add_summand(const Terms& terms, Term summand, std::uint32_t factor);
};

/// `left + factor * right`.
Term sum(Terms& terms, Term left, Term right, std::uint32_t factor = 1);

}  // namespace wavehone::prover
