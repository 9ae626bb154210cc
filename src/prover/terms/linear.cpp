#include "prover/terms/linear.h"

#include <algorithm>

namespace wavehone::prover {
namespace {

/// A longer sum keeps its operands whole, so that a chain of additions takes linear time.
constexpr std::size_t max_monomials = 16;

}  // namespace

// A sum is an `add` of summands. A summand is a constant, an atom, or a `multiply` of an atom and
// then a constant.
void LinearForm::add(const Terms& terms, Term term, std::uint32_t factor) {
  if (!terms.is(term, Name::add)) {
    add_summand(terms, term, factor);
    return;
  }
  for (unsigned index = 0; index < terms[term].argument_count; ++index)
    add_summand(terms, terms.argument(term, index), factor);
}

void LinearForm::add_summand(const Terms& terms, Term summand, std::uint32_t factor) {
  if (const auto bits = terms.constant_in(summand)) {
    constant += factor * *bits;
    return;
  }
  if (terms.is(summand, Name::multiply)) {
    if (const auto coefficient = terms.constant_in(terms.argument(summand, 1))) {
      factor *= *coefficient;
      summand = terms.argument(summand, 0);
    }
  }
  auto* place = std::ranges::lower_bound(monomials, summand, {}, &Monomial::atom);
  // Two undefined values need not be equal, so they do not cancel.
  if (place == monomials.end() || place->atom != summand || summand == Term::undefined)
    place = monomials.insert(place, {summand, 0});
  place->coefficient += factor;
  if (place->coefficient == 0) monomials.erase(place);
}

Term LinearForm::to_term(Terms& terms) const {
  Words summands;
  bool is_uniform = true;
  for (const auto [atom, coefficient] : monomials) {
    is_uniform = is_uniform && terms[atom].is_uniform;
    summands.push_back(coefficient == 1
                           ? atom
                           : terms.operation(Name::multiply, {atom, terms.constant(coefficient)},
                                             terms[atom].is_uniform));
  }
  if (constant != 0 || summands.empty()) summands.push_back(terms.constant(constant));
  if (summands.size() == 1) return summands.front();
  return terms.operation(Name::add, std::span(summands.begin(), summands.size()), is_uniform);
}

Term sum(Terms& terms, Term left, Term right, std::uint32_t factor) {
  LinearForm form(terms, left);
  form.add(terms, right, factor);
  if (form.monomials.size() <= max_monomials)
    return terms.by(Rule::like_terms, form.to_term(terms));
  if (factor == 1 && right < left) std::swap(left, right);
  LinearForm whole;
  whole.monomials = {{left, 1}, {right, factor}};
  return terms.by(Rule::long_sum, whole.to_term(terms));
}

}  // namespace wavehone::prover
