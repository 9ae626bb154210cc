// Z3 checks the prover's algebra. Each case applies one operation to terms of many shapes. The
// normal form must equal what the manual says for every value of their 32-bit variables, and must
// have the bits that `known_bits` claims. Constants are samples: edge values, and seeded ones.
#include <random>
#include <set>

#include <gtest/gtest.h>

#include "prover/semantics/opcodes.h"
#include "prover/terms/bit_fields.h"
#include "prover/terms/known_bits.h"
#include "prover/terms/linear.h"
#include "prover/terms/simplify.h"
#include "term_formulas.h"

namespace wavehone::prover {
namespace {

using z3::expr;

const isa::InstructionSet& set_of(std::string_view chip) {
  return isa::InstructionSet::of(isa::Target::of(isa::require_chip(chip)));
}

/// The laws that `integer_result` or `low_word_result` applies. With no default, the compiler asks
/// about each new one.
bool is_integer_law(AlgebraicOp op) {
  using enum AlgebraicOp;
  switch (op) {
    case bitwise:
    case add:
    case subtract:
    case shift_and_add:
    case multiply:
    case multiply24:
    case bit_field:
    case fused:
    case wide:
    case permute_bytes:
    case shift_left:
    case shift_right:
    case shift_arithmetic:
    case reverse_bits:
    case has_identity:
    case clear_bit:
    case set_bit: return true;
    case none:
    case move:
    case packed_move:
    case tests_result:
    case equal:
    case scalar_select:
    case select:
    case save_exec:
    case write_exec:
    case float_maximum:
    case float_multiply:
    case float_add:
    case pack_halves:
    case flow_if:
    case flow_else:
    case flow_break:
    case flow_loop:
    case flow_end: break;
  }
  return false;
}

class Algebra : public testing::Test {
 protected:
  Algebra() {
    for (const std::uint32_t bits :
         {0U,          1U,          4U,          8U,          16U,         24U,        31U,
          32U,         33U,         0xffU,       0xffffU,     0xff00U,     0x7fffffU,  0xffffffU,
          0x7fffffffU, 0x80000000U, 0xffffffffU, 0x05040100U, 0x0d0c0703U, 0x08020609U}) {
      constants.push_back(terms.constant(bits));
    }
    for (unsigned count = 0; count < 4; ++count)
      constants.push_back(terms.constant(static_cast<std::uint32_t>(random())));
    add_shapes();
  }

  void add_shapes() {
    const Term x = variable(false);
    const Term y = variable(false);
    const Term s = variable(true);
    const Term t = variable(true);
    const Term nibble = variable(false, 4);
    const Term zero_above = terms.pack(terms.half(x, Half::high, Mask::all), Term::zero);
    const auto with = [&](unsigned table, Term left, std::uint32_t right) {
      return bitwise(terms, table, left, terms.constant(right));
    };
    const auto choice = [&](std::uint32_t bits, Term other) {
      return terms.operation(Name::choose, {terms.constant(bits), other, s, t});
    };
    constexpr unsigned both = 0b1000;
    constexpr unsigned either = 0b1110;
    constexpr unsigned one = 0b0110;
    shapes = {x,
              y,
              s,
              t,
              nibble,
              variable(false, 0xff),
              variable(true, 0xf00),
              with(both, x, 0xff00),
              with(both, y, 0xffff),
              with(either, x, 0xff0000),
              with(one, y, 0xffff00),
              with(both, s, 0xffff),
              with(either, t, 0xff00),
              bitwise(terms, one, s, t),
              extract(terms, x, {8}),
              extract(terms, y, {16, 8}),
              terms.operation(Name::shift_right, {with(both, x, 0xff), nibble}),
              deposit(terms, y, {16, 16}),
              sum(terms, x, terms.constant(3)),
              sum(terms, x, y, ~0U),
              choice(0x7fff, extract(terms, x, {16})),
              choice(0x7fff7fff, y),
              terms.pack(terms.constant(0x3c00), terms.half(y, Half::low, Mask::all)),
              zero_above,
              terms.select(terms.bits_of(s), zero_above, terms.constant(5))};
  }

  Term variable(bool is_uniform, std::uint32_t possible = ~0U) {
    const Term term = terms.symbol(terms.name("x"), is_uniform);
    terms.limit(term, possible);
    return term;
  }

  Term any_of(const std::vector<Term>& choices) { return choices[random() % choices.size()]; }
  Term any_operand() { return any_of(random() % 2 == 0 ? constants : shapes); }

  void check(Term result, const expr& expected, std::string_view what) {
    const expr found = formulas.of(result);
    EXPECT_TRUE(is_valid(found - expected == 0))
        << what << ": " << expected << "\nis not " << found;
    if (!with_checked_bits.insert(result).second) return;
    const llvm::KnownBits known = known_bits(terms, result);
    const expr mask = context.bv_val((known.Zero | known.One).getZExtValue(), 32);
    EXPECT_TRUE(is_valid((found & mask) == context.bv_val(known.One.getZExtValue(), 32)))
        << what << ": the known bits of " << found;
  }

  void check_opcode(const isa::Opcode& opcode, const Semantics& semantics,
                    std::vector<Term> sources) {
    sources.resize(semantics.sources.size());
    std::vector<expr> values;
    values.reserve(sources.size());
    for (const Term source : sources) values.push_back(formulas.of(source));
    const std::optional<expr> expected = result_by_manual(opcode.operation, values);
    ASSERT_TRUE(expected) << opcode.operation << " has a rule, but no formula to check it with";
    if (semantics.is_reversed) std::swap(sources[0], sources[1]);
    const std::optional<Term> result = semantics.op == AlgebraicOp::wide
                                           ? low_word_result(terms, semantics, sources, Mask::all)
                                           : integer_result(terms, semantics, sources, Mask::all);
    if (result) check(*result, *expected, opcode.operation);
  }

  void check_opcodes(const isa::InstructionSet& set) {
    SemanticsTable table(set, terms);
    for (const isa::Opcode* opcode : set.all()) {
      const Semantics& semantics = table[*opcode];
      // A 64-bit bitwise operation is the 32-bit one on each dword.
      if (!is_integer_law(semantics.op) || semantics.result_bits != 32 ||
          semantics.sources.empty() || opcode->is(isa::Flag::sopk) ||
          (semantics.op == AlgebraicOp::bitwise && opcode->operation.ends_with("64")) ||
          !checked_operations.insert(opcode->operation).second) {
        continue;
      }
      for (const Term constant : constants) {
        check_opcode(*opcode, semantics, {constant, any_operand(), any_operand()});
        check_opcode(*opcode, semantics, {any_operand(), constant, any_operand()});
      }
      for (const Term shape : shapes) {
        check_opcode(*opcode, semantics, {shape, any_operand(), any_of(constants)});
        if (random() % 4 == 0) check_opcode(*opcode, semantics, {shape, shape, shape});
      }
    }
  }

  void check_fields(Term value) {
    const expr bits = formulas.of(value);
    for (const BitRange range :
         {BitRange{0, 4}, {0, 8}, {8, 8}, {24, 8}, {0, 16}, {16, 16}, {5, 7}}) {
      const expr field = bits.extract(range.offset + range.width - 1, range.offset);
      check(extract(terms, value, range), z3::zext(field, 32 - range.width), "extract");
      const expr low = z3::zext(bits.extract(range.width - 1, 0), 32 - range.width);
      check(deposit(terms, value, range), z3::shl(low, static_cast<int>(range.offset)), "deposit");
    }
    check(masked(terms, value, 0xffff, Mask::all), bits & 0xffff, "masked");
    check(complement(terms, value), ~bits, "complement");
    const Term low = terms.half(value, Half::low, Mask::all);
    const Term high = terms.half(value, Half::high, Mask::all);
    check(low, bits & 0xffff, "low half");
    check(high, z3::lshr(bits, 16), "high half");
    check(terms.pack(low, high), bits, "pack");
    check(terms.pack(high, low), z3::concat(bits.extract(15, 0), bits.extract(31, 16)), "swap");
  }

  void check_long_sum() {
    Term total = Term::zero;
    for (std::uint32_t factor = 1; factor <= 40; ++factor) {
      const Term next = variable(false);
      const expr expected = formulas.of(total) + formulas.of(next) * static_cast<int>(factor);
      total = sum(terms, total, next, factor);
      check(total, expected, "long sum");
    }
  }

  std::mt19937 random{1};  // NOLINT(bugprone-random-generator-seed): the cases must not vary
  z3::context context;
  Terms terms{32, 1000, Precision::full};
  TermFormulas formulas{context, terms};
  std::vector<Term> constants;
  std::vector<Term> shapes;
  std::set<std::string_view> checked_operations;
  std::set<Term> with_checked_bits;
};

TEST_F(Algebra, EveryRuleIsSound) {
  for (const std::string_view chip : {"gfx950", "gfx1030", "gfx1201"}) check_opcodes(set_of(chip));
  for (const Term shape : shapes) check_fields(shape);
  for (const Term constant : constants) check_fields(constant);
  check_long_sum();
  for (unsigned rule = 0; rule < static_cast<unsigned>(Rule::count); ++rule) {
    EXPECT_TRUE(terms.applied_rules().has(static_cast<Rule>(rule)))
        << "no case checks rule " << rule << " of rules.h";
  }
}

TEST_F(Algebra, TheSolverRefutesWrongRules) {
  const expr x = formulas.of(shapes[0]);
  const expr y = formulas.of(shapes[1]);
  EXPECT_FALSE(is_valid(formulas.of(sum(terms, shapes[0], shapes[1])) == (x | y)));
  EXPECT_FALSE(is_valid(*result_by_manual("V_MUL_U32_U24", {x, context.bv_val(1, 32)}) == x));
  EXPECT_TRUE(is_valid((x | y) + (x & y) == x + y));
}

}  // namespace
}  // namespace wavehone::prover
