#include "prover/terms/simplify.h"

#include <algorithm>
#include <array>

#include <llvm/Support/MathExtras.h>

#include "prover/semantics/operations.h"
#include "prover/terms/bit_fields.h"
#include "prover/terms/known_bits.h"
#include "prover/terms/linear.h"

namespace wavehone::prover {
namespace {

using truth::a;
using truth::b;

bool entry(unsigned table, bool first, bool second) {
  return (table >> ((first ? 2U : 0U) + (second ? 1U : 0U)) & 1U) != 0;
}

std::uint32_t evaluate(unsigned table, std::uint32_t left, std::uint32_t right) {
  std::uint32_t result = 0;
  for (const bool first : {false, true}) {
    for (const bool second : {false, true}) {
      if (entry(table, first, second)) result |= (first ? left : ~left) & (second ? right : ~right);
    }
  }
  return result;
}

Term of_one(Terms& terms, Term value, bool if_clear, bool if_set) {
  if (if_clear == if_set) return if_set ? Term::ones : Term::zero;
  return if_set ? value : terms.operation(terms.name("not"), {value});
}

Term of_two(Terms& terms, Name name, Term left, Term right) {
  return terms.operation(name, {left, right}, terms[left].is_uniform && terms[right].is_uniform);
}

Term symmetric(Terms& terms, Name name, Term left, Term right, Term identity) {
  if (left == identity) return terms.by(Rule::identity_element, right);
  if (right == identity) return terms.by(Rule::identity_element, left);
  return terms.by(Rule::commutation,
                  of_two(terms, name, std::min(left, right), std::max(left, right)));
}

Term product(Terms& terms, Term left, Term right) {
  if (const auto factor = terms.constant_in(left))
    return terms.by(Rule::constant_factor, sum(terms, Term::zero, right, *factor));
  if (const auto factor = terms.constant_in(right))
    return terms.by(Rule::constant_factor, sum(terms, Term::zero, left, *factor));
  return of_two(terms, Name::multiply, std::min(left, right), std::max(left, right));
}

/// The 24-bit multiplies truncate their factors, so they are products only if those are small.
Term product24(Terms& terms, const Semantics& semantics, Term left, Term right) {
  const auto fits = [&](Term factor) {
    return possible_bits(terms, factor) >> semantics.parameter == 0;
  };
  if (fits(left) && fits(right)) return terms.by(Rule::small_factors, product(terms, left, right));
  return of_two(terms, semantics.name, std::min(left, right), std::max(left, right));
}

Term shift(Terms& terms, const Semantics& semantics, Term value, Term count) {
  const auto bits = terms.constant_in(value);
  const auto amount = terms.constant_in(count);
  if (value == Term::zero || (amount && *amount % 32 == 0))
    return terms.by(Rule::trivial_shift, value);
  if (!amount) return of_two(terms, semantics.name, value, count);
  const unsigned by = *amount % 32;
  if (semantics.op == AlgebraicOp::shift_left)
    return terms.by(Rule::shift_as_product, sum(terms, Term::zero, value, 1U << by));
  if (semantics.op == AlgebraicOp::shift_right) return extract(terms, value, {by});
  if (!bits) return of_two(terms, semantics.name, value, terms.constant(by));
  return terms.by(
      Rule::shift_of_constant,
      terms.constant(static_cast<std::uint32_t>(static_cast<std::int32_t>(*bits) >> by)));
}

/// `v_bfe_u32` with a constant width is a shift and a mask.
std::optional<Term> bit_field(Terms& terms, const Semantics& semantics,
                              std::span<const Term> sources, Mask lanes) {
  const auto width = terms.constant_in(sources[2]);
  if (!width) return {};
  const Term shifted = shift(terms, semantics.parts[0], sources[0], sources[1]);
  return masked(terms, shifted, (1U << *width % 32) - 1, lanes);
}

/// A scalar `and` stays as it is, because it may be a set of lanes.
Term bitwise_result(Terms& terms, const Semantics& semantics, Term left, Term right, Mask lanes) {
  if (semantics.parameter == (a & b) && semantics.eval != EvalKind::scalar) {
    if (const auto mask = terms.constant_in(left)) return masked(terms, right, *mask, lanes);
    if (const auto mask = terms.constant_in(right)) return masked(terms, left, *mask, lanes);
  }
  return bitwise(terms, semantics.parameter, left, right);
}

}  // namespace

Term complement(Terms& terms, Term scalar) {
  return terms.word_of(terms.bdd.complement(terms.bits_of(scalar)));
}

Term bitwise(Terms& terms, unsigned table, Term left, Term right) {
  const auto first = terms.constant_in(left);
  const auto second = terms.constant_in(right);
  if (first && second)
    return terms.by(Rule::bitwise_constants, terms.constant(evaluate(table, *first, *second)));
  if (terms[left].is_uniform && terms[right].is_uniform) {
    const Mask inner = terms.bits_of(right);
    const auto cofactor = [&](bool bit) {
      const auto truth = [&](bool other) {
        return entry(table, bit, other) ? Mask::all : Mask::none;
      };
      return terms.bdd.ite(inner, truth(true), truth(false));
    };
    const Mask outer = terms.bits_of(left);
    return terms.by(Rule::bitwise_scalars,
                    terms.word_of(terms.bdd.ite(outer, cofactor(true), cofactor(false))));
  }
  if (left == right)
    return terms.by(Rule::bitwise_equal_sources,
                    of_one(terms, left, entry(table, false, false), entry(table, true, true)));
  if (right < left) {
    std::swap(left, right);
    table = (table & 0b1001U) | (table & 0b0100U) >> 1U | (table & 0b0010U) << 1U;
  }
  if (left == Term::zero || left == Term::ones) {
    const bool bit = left == Term::ones;
    return terms.by(Rule::bitwise_zero_or_ones,
                    of_one(terms, right, entry(table, bit, false), entry(table, bit, true)));
  }
  if (table == (a | b) && (possible_bits(terms, left) & possible_bits(terms, right)) == 0)
    return terms.by(Rule::disjoint_or, sum(terms, left, right));
  return terms.operation(Name::bitwise, {left, right, terms.constant(table)});
}

std::optional<Term> integer_result(Terms& terms, const Semantics& semantics,
                                   std::span<const Term> sources, Mask lanes) {
  if (sources.empty()) return {};
  const Term first = sources.front();
  const Term last = sources.back();
  switch (semantics.op) {
    case AlgebraicOp::bitwise: return bitwise_result(terms, semantics, first, last, lanes);
    case AlgebraicOp::add: return sum(terms, first, last);
    case AlgebraicOp::subtract: return sum(terms, first, last, ~0U);
    case AlgebraicOp::shift_and_add: return sum(terms, last, first, 1U << semantics.parameter);
    case AlgebraicOp::multiply: return product(terms, first, last);
    case AlgebraicOp::multiply24: return product24(terms, semantics, first, last);
    case AlgebraicOp::bit_field: return bit_field(terms, semantics, sources, lanes);
    case AlgebraicOp::permute_bytes:
      if (const auto selectors = terms.constant_in(last))
        return picked_bytes(terms, first, sources[1], *selectors);
      return {};
    case AlgebraicOp::fused: {
      const auto inner = integer_result(terms, semantics.parts[0], sources.first(2), lanes);
      const auto outer =
          integer_result(terms, semantics.parts[1], std::array{inner.value(), last}, lanes);
      return terms.by(Rule::fusion, outer.value());
    }
    case AlgebraicOp::has_identity:
      return symmetric(terms, semantics.name, first, last, terms.constant(semantics.parameter));
    case AlgebraicOp::shift_left:
    case AlgebraicOp::shift_right:
    case AlgebraicOp::shift_arithmetic: return shift(terms, semantics, first, last);
    case AlgebraicOp::reverse_bits:
      if (const auto bits = terms.constant_in(first))
        return terms.by(Rule::reversal_of_constant, terms.constant(llvm::reverseBits(*bits)));
      return terms.operation(semantics.name, {first}, terms[first].is_uniform);
    case AlgebraicOp::clear_bit:
    case AlgebraicOp::set_bit:
      if (const auto index = terms.constant_in(first)) {
        return terms.by(
            Rule::single_bit,
            bitwise(terms, semantics.op == AlgebraicOp::set_bit ? (a | b) : (a & ~b & 0xfU), last,
                    terms.constant(1U << *index % 32)));
      }
      return {};
    default: return {};
  }
}

std::optional<Term> low_word_result(Terms& terms, const Semantics& semantics,
                                    std::span<const Term> low_words, Mask lanes) {
  if (semantics.parts[0].op == AlgebraicOp::shift_left) {
    const std::optional<std::uint32_t> amount = terms.constant_in(low_words[1]);
    if (!amount || *amount > semantics.parameter) return {};
  }
  Term result = integer_result(terms, semantics.parts[0], low_words.first(2), lanes).value();
  if (semantics.parts.size() == 2)
    result =
        integer_result(terms, semantics.parts[1], std::array{result, low_words[2]}, lanes).value();
  return terms.by(Rule::low_word, result);
}

std::optional<Term> float_result_in(Terms& terms, Term source, FloatFormat format, Term mode) {
  if (format == FloatFormat::f64) {
    if (!terms.is(source, Name::tuple)) return {};
    const Term low = terms.argument(source, 0);
    const Term high = terms.argument(source, 1);
    if (terms[low].kind != Terms::Kind::part) return {};
    source = terms.argument(low, 0);
    if (low != terms.part(source, 0, false) || high != terms.part(source, 1, false)) return {};
  }
  const Terms::Node node = terms[source];
  if (node.format != format || terms.argument(source, node.argument_count - 1) != mode) return {};
  return source;
}

unsigned output_modifier_for(Terms& terms, Term factor, FloatFormat format) {
  using Factors = std::array<std::uint32_t, 3>;  // 2, 4 and 0.5
  Factors factors{0x40000000, 0x40800000, 0x3f000000};
  if (format == FloatFormat::f16) factors = {0x4000, 0x4400, 0x3800};
  if (format == FloatFormat::f64) {
    if (!terms.is(factor, Name::tuple) || terms.argument(factor, 0) != Term::zero) return 0;
    factor = terms.argument(factor, 1);
    factors = {0x40000000, 0x40100000, 0x3fe00000};
  }
  for (unsigned index = 0; index < factors.size(); ++index) {
    if (terms.constant_in(factor) == factors[index]) return index + 1;
  }
  return 0;
}

}  // namespace wavehone::prover
