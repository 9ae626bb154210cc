#include "prover/terms/bit_fields.h"

#include <algorithm>
#include <array>
#include <bit>

#include "prover/semantics/operations.h"
#include "prover/terms/known_bits.h"
#include "prover/terms/linear.h"
#include "prover/terms/simplify.h"

namespace wavehone::prover {
namespace {

using Kind = Terms::Kind;

constexpr unsigned dword_bits = 32;
/// Deeper terms keep their shape, which loses equalities but never adds one.
constexpr unsigned max_depth = 16;

constexpr std::uint32_t low_mask(unsigned width) {
  return width < dword_bits ? (1U << width) - 1 : ~0U;
}

/// Whether `term` is a constant with all the `demanded` bits set, or with none.
std::optional<bool> constant_on(const Terms& terms, Term term, std::uint32_t demanded) {
  const std::optional<std::uint32_t> bits = terms.constant_in(term);
  if (!bits || ((*bits & demanded) != 0 && (~*bits & demanded) != 0)) return {};
  return (*bits & demanded) != 0;
}

/// `bits` without its variables that are constant on the `demanded` bits.
Mask without_constants(Terms& terms, Mask bits, std::uint32_t demanded) {
  if (bits == Mask::none || bits == Mask::all) return bits;
  const Bdd::Node node = terms.bdd[bits];
  if (node.variable == Bdd::upper_lanes) return bits;
  if (const std::optional<bool> bit = constant_on(terms, Term{node.variable}, demanded))
    return without_constants(terms, *bit ? node.if_set : node.if_clear, demanded);
  const Mask if_set = without_constants(terms, node.if_set, demanded);
  const Mask if_clear = without_constants(terms, node.if_clear, demanded);
  return terms.bdd.ite(terms.bdd.variable(node.variable), if_set, if_clear);
}

/// A term with the `demanded` bits of `value`: (x & 0xffff) has the low byte of x.
Term without_mask(Terms& terms, Term value, std::uint32_t demanded) {
  constexpr std::size_t max_nodes = 12;
  if (const Terms::Node node = terms[value]; node.kind == Kind::bitwise) {
    if (terms.bdd.has_more_nodes_than(Mask{node.number}, max_nodes)) return value;
    return terms.by(Rule::unread_scalar_mask,
                    terms.word_of(without_constants(terms, Mask{node.number}, demanded)));
  }
  if (!terms.is(value, Name::bitwise)) return value;
  std::array sources{terms.argument(value, 0), terms.argument(value, 1)};
  for (Term& source : sources) {
    const std::optional<bool> bit = constant_on(terms, source, demanded);
    if (!bit) continue;
    source = *bit ? Term::ones : Term::zero;
    return terms.by(Rule::unread_mask,
                    bitwise(terms, terms[terms.argument(value, 2)].number, sources[0], sources[1]));
  }
  return value;
}

Term shifted_right(Terms& terms, Term value, Term amount) {
  if (value == Term::zero || amount == Term::zero) return value;
  return terms.operation(Name::shift_right, {value, amount},
                         terms[value].is_uniform && terms[amount].is_uniform);
}

Term field_of(Terms& terms, Term value, BitRange range, unsigned depth);

/// A field of a select between a constant and another value is a select between their fields.
std::optional<Term> field_of_choice(Terms& terms, Term value, BitRange range, unsigned depth) {
  constexpr unsigned arguments = 4;  // two values, the lane mask, and MODE
  if (!terms.is(value, Name::choose) || terms[value].argument_count != arguments) return {};
  const Term if_clear = terms.argument(value, 0);
  const Term if_set = terms.argument(value, 1);
  if (!terms.constant_in(if_clear) && !terms.constant_in(if_set)) return {};
  const Term first = field_of(terms, if_clear, range, depth);
  const Term second = field_of(terms, if_set, range, depth);
  if (first == second) return first;
  return terms.by(Rule::field_of_choice,
                  terms.operation(Name::choose, {first, second, terms.argument(value, 2),
                                                 terms.argument(value, 3)}));
}

/// The same field of a simpler term, if there is one.
std::optional<Term> look_through(Terms& terms, Term value, BitRange range, unsigned depth) {
  const std::uint32_t demanded = low_mask(range.width) << range.offset;
  if (const Term simpler = without_mask(terms, value, demanded); simpler != value)
    return field_of(terms, simpler, range, depth);
  if (terms[value].kind == Kind::pack && demanded <= low_mask(16) &&
      terms.constant_in(terms.argument(value, 0))) {
    return terms.by(Rule::field_of_pack, field_of(terms, terms.argument(value, 0), range, depth));
  }
  if (!terms.is(value, Name::shift_right)) return field_of_choice(terms, value, range, depth);

  const Term source = terms.argument(value, 0);
  const Term amount = terms.argument(value, 1);
  if (const std::optional<std::uint32_t> by = terms.constant_in(amount))
    return terms.by(Rule::field_of_shift,
                    field_of(terms, source, {range.offset + *by % dword_bits, range.width}, depth));
  const unsigned farthest = possible_bits(terms, amount) % dword_bits;
  const Term simpler = without_mask(terms, source, low_mask(range.offset + range.width + farthest));
  if (simpler == source) return {};
  return terms.by(Rule::field_of_variable_shift,
                  field_of(terms, shifted_right(terms, simpler, amount), range, depth));
}

Term field_of(Terms& terms, Term value, BitRange range, unsigned depth) {
  if (range.offset >= dword_bits || range.width == 0) return Term::zero;
  if (range.is_whole() && range.offset == 0) return value;
  if (const auto bits = terms.constant_in(value))
    return terms.by(Rule::field_of_constant,
                    terms.constant(*bits >> range.offset & low_mask(range.width)));

  // The field ends with its highest bit that can be set.
  const std::uint32_t possible = possible_bits(terms, value) >> range.offset;
  range.width = static_cast<unsigned>(std::bit_width(possible & low_mask(range.width)));
  if (range.width == 0) return terms.by(Rule::field_of_zeros, Term::zero);
  if (depth < max_depth) {
    if (const std::optional<Term> simpler = look_through(terms, value, range, depth + 1))
      return *simpler;
  }
  const Term shifted = shifted_right(terms, value, terms.constant(range.offset));
  const std::uint32_t mask = low_mask(range.width);
  if (possible <= mask) return terms.by(Rule::redundant_mask, shifted);
  return bitwise(terms, truth::a & truth::b, shifted, terms.constant(mask));
}

}  // namespace

Term extract(Terms& terms, Term value, BitRange range) { return field_of(terms, value, range, 0); }

Term deposit(Terms& terms, Term value, BitRange range) {
  if (range.offset + range.width < dword_bits) value = extract(terms, value, {0, range.width});
  return range.offset == 0 ? value : sum(terms, Term::zero, value, 1U << range.offset);
}

Term masked(Terms& terms, Term value, std::uint32_t mask, Mask lanes) {
  const std::uint32_t possible = possible_bits(terms, value);
  if ((possible & mask) == 0) return terms.by(Rule::field_of_zeros, Term::zero);
  if (mask == low_mask(16) && terms.half(value, Half::high, lanes) == Term::zero)
    return terms.by(Rule::clear_high_half, value);
  if ((possible & ~mask) == 0) return terms.by(Rule::redundant_mask, value);
  if (std::has_single_bit(mask + 1))
    return extract(terms, value, {0, static_cast<unsigned>(std::popcount(mask))});
  return bitwise(terms, truth::a & truth::b, value, terms.constant(mask));
}

// Selectors 0 to 7 name a byte, 8 to 11 a sign, 12 gives zeros, and the others give ones.
std::optional<Term> picked_bytes(Terms& terms, Term high, Term low, std::uint32_t selectors) {
  std::array<Term, 4> bytes{};
  for (Term& byte : bytes) {
    const unsigned selector = std::exchange(selectors, selectors >> 8U) & 0xffU;
    if (selector >= 8 && selector < 12) return {};
    byte = selector < 8 ? extract(terms, selector < 4 ? low : high, {8 * (selector % 4), 8})
                        : terms.constant(selector == 12 ? 0 : 0xff);
  }
  return terms.by(Rule::picked_bytes, terms.operation(Name::bytes, bytes));
}

}  // namespace wavehone::prover
