#include "term_formulas.h"

#include <stdexcept>

#include <fmt/core.h>

#include "support/text.h"

namespace wavehone::prover {
namespace {

using z3::expr;
using Word = const expr&;

expr word(Word like, std::uint32_t bits) { return like.ctx().bv_val(bits, 32); }

/// As a product, which Z3 distributes over a sum without a search.
expr sll(Word value, Word amount) { return value * z3::shl(word(value, 1), amount & 31); }
expr shr(Word value, Word amount) { return z3::lshr(value, amount & 31); }
expr sar(Word value, Word amount) { return z3::ashr(value, amount & 31); }
expr u24(Word value) { return z3::zext(value.extract(23, 0), 8); }
expr i24(Word value) { return z3::sext(value.extract(23, 0), 8); }

/// The product of two truncated factors. A truncation that provably changes nothing is left out,
/// which spares the solver the comparison of two multipliers.
expr product(expr (*truncated)(Word), Word left, Word right) {
  if (is_valid(truncated(left) == left && truncated(right) == right)) return left * right;
  return truncated(left) * truncated(right);
}

expr bit(Word index) { return sll(word(index, 1), index); }

expr reversed(Word value) {
  expr result = value.extract(0, 0);
  for (unsigned index = 1; index < 32; ++index)
    result = z3::concat(result, value.extract(index, index));
  return result;
}

expr permuted(Word high, Word low, Word selectors) {
  const expr both = z3::concat(high, low);
  z3::expr_vector bytes(high.ctx());
  for (unsigned place = 4; place-- > 0;) {
    const expr selector = selectors.extract(8 * place + 7, 8 * place);
    expr byte = z3::ite(selector == 12, high.ctx().bv_val(0, 8), high.ctx().bv_val(0xff, 8));
    for (unsigned index = 0; index < 12; ++index) {
      const unsigned sign = 16 * (index % 4) + 15;
      byte = z3::ite(selector == static_cast<int>(index),
                     index < 8 ? both.extract(8 * index + 7, 8 * index)
                               : z3::sext(both.extract(sign, sign), 7),
                     byte);
    }
    bytes.push_back(byte);
  }
  return z3::concat(bytes);
}

/// The amounts of 64-bit shifts count modulo 64, or modulo 8 where a sum follows.
expr low_of_shift(Word low, Word amount, int most) {
  return z3::ite(z3::ult(amount & most, 32), sll(low, amount & most), word(low, 0));
}

struct Model {
  std::string_view operations;
  expr (*result)(Word, Word, Word);
};

// clang-format off
constexpr Model models[] = {
    {"S_NOT_B32 V_NOT_B32",   [](Word a, Word, Word) { return ~a; }},
    {"S_AND_B32 V_AND_B32",   [](Word a, Word b, Word) { return a & b; }},
    {"S_OR_B32 V_OR_B32",     [](Word a, Word b, Word) { return a | b; }},
    {"S_XOR_B32 V_XOR_B32",   [](Word a, Word b, Word) { return a ^ b; }},
    {"S_XNOR_B32 V_XNOR_B32", [](Word a, Word b, Word) { return ~(a ^ b); }},
    {"S_NAND_B32",            [](Word a, Word b, Word) { return ~(a & b); }},
    {"S_NOR_B32",             [](Word a, Word b, Word) { return ~(a | b); }},
    {"S_ANDN2_B32",           [](Word a, Word b, Word) { return a & ~b; }},
    {"S_ORN2_B32",            [](Word a, Word b, Word) { return a | ~b; }},
    {"S_BITSET0_B32",         [](Word a, Word b, Word) { return b & ~bit(a); }},
    {"S_BITSET1_B32",         [](Word a, Word b, Word) { return b | bit(a); }},
    {"S_BREV_B32 V_BFREV_B32", [](Word a, Word, Word) { return reversed(a); }},
    {"S_ADD_U32 S_ADD_I32",   [](Word a, Word b, Word) { return a + b; }},
    {"S_SUB_U32 S_SUB_I32",   [](Word a, Word b, Word) { return a - b; }},
    {"V_ADD_U32 V_ADD_NC_U32 V_ADD_CO_U32",          [](Word a, Word b, Word) { return a + b; }},
    {"V_SUB_U32 V_SUB_NC_U32 V_SUB_CO_U32",          [](Word a, Word b, Word) { return a - b; }},
    {"V_SUBREV_U32 V_SUBREV_NC_U32 V_SUBREV_CO_U32", [](Word a, Word b, Word) { return b - a; }},
    {"S_MUL_I32 V_MUL_LO_U32", [](Word a, Word b, Word) { return a * b; }},
    {"V_MUL_U32_U24",         [](Word a, Word b, Word) { return product(u24, a, b); }},
    {"V_MUL_I32_I24",         [](Word a, Word b, Word) { return product(i24, a, b); }},
    {"V_MAD_U32_U24",         [](Word a, Word b, Word c) { return product(u24, a, b) + c; }},
    {"V_MAD_I32_I24",         [](Word a, Word b, Word c) { return product(i24, a, b) + c; }},
    {"S_LSHL_B32",            [](Word a, Word b, Word) { return sll(a, b); }},
    {"S_LSHR_B32",            [](Word a, Word b, Word) { return shr(a, b); }},
    {"S_ASHR_I32",            [](Word a, Word b, Word) { return sar(a, b); }},
    {"V_LSHLREV_B32",         [](Word a, Word b, Word) { return sll(b, a); }},
    {"V_LSHRREV_B32",         [](Word a, Word b, Word) { return shr(b, a); }},
    {"V_ASHRREV_I32",         [](Word a, Word b, Word) { return sar(b, a); }},
    {"S_LSHL1_ADD_U32",       [](Word a, Word b, Word) { return a * 2 + b; }},
    {"S_LSHL2_ADD_U32",       [](Word a, Word b, Word) { return a * 4 + b; }},
    {"S_LSHL3_ADD_U32",       [](Word a, Word b, Word) { return a * 8 + b; }},
    {"S_LSHL4_ADD_U32",       [](Word a, Word b, Word) { return a * 16 + b; }},
    {"V_MAX_U32",             [](Word a, Word b, Word) { return z3::ite(z3::ugt(a, b), a, b); }},
    {"V_MIN_U32",             [](Word a, Word b, Word) { return z3::ite(z3::ult(a, b), a, b); }},
    {"V_MAX_I32",             [](Word a, Word b, Word) { return z3::ite(a > b, a, b); }},
    {"V_MIN_I32",             [](Word a, Word b, Word) { return z3::ite(a < b, a, b); }},
    {"V_BFE_U32",             [](Word a, Word b, Word c) { return shr(a, b) & (bit(c) - 1); }},
    {"V_LSHL_ADD_U32",        [](Word a, Word b, Word c) { return sll(a, b) + c; }},
    {"V_ADD_LSHL_U32",        [](Word a, Word b, Word c) { return sll(a + b, c); }},
    {"V_ADD3_U32",            [](Word a, Word b, Word c) { return a + b + c; }},
    {"V_LSHL_OR_B32",         [](Word a, Word b, Word c) { return sll(a, b) | c; }},
    {"V_AND_OR_B32",          [](Word a, Word b, Word c) { return (a & b) | c; }},
    {"V_OR3_B32",             [](Word a, Word b, Word c) { return a | b | c; }},
    {"V_XOR3_B32",            [](Word a, Word b, Word c) { return a ^ b ^ c; }},
    {"V_XAD_U32",             [](Word a, Word b, Word c) { return (a ^ b) + c; }},
    {"V_PERM_B32",            permuted},
    {"S_LSHL_B64",            [](Word a, Word b, Word) { return low_of_shift(a, b, 63); }},
    {"V_LSHLREV_B64",         [](Word a, Word b, Word) { return low_of_shift(b, a, 63); }},
    {"V_LSHL_ADD_U64",        [](Word a, Word b, Word c) { return low_of_shift(a, b, 7) + c; }},
    {"V_MAD_U64_U32 V_MAD_I64_I32", [](Word a, Word b, Word c) { return a * b + c; }},
};
// clang-format on

/// The opcodes that operations with a name of the prover's own stand for.
constexpr std::pair<std::string_view, std::string_view> opcodes_by_name[] = {
    {"not", "S_NOT_B32"},
    {"multiply", "S_MUL_I32"},
    {"shift_left", "S_LSHL_B32"},
    {"shift_right", "S_LSHR_B32"},
    {"shift_arithmetic", "S_ASHR_I32"},
    {"reverse_bits", "S_BREV_B32"},
};

}  // namespace

bool is_valid(const expr& claim) {
  z3::context& context = claim.ctx();
  z3::params polynomials(context);
  polynomials.set("som", true);  // sums of monomials
  polynomials.set("bv_sort_ac", true);
  const expr simple = claim.simplify(polynomials);
  if (simple.is_true() || simple.is_false()) return simple.is_true();
  z3::solver solver = (z3::tactic(context, "simplify") & z3::tactic(context, "bit-blast") &
                       z3::tactic(context, "sat"))
                          .mk_solver();
  solver.set("rlimit", 20'000'000U);  // steps, so that every host gives one answer
  solver.add(!simple);
  return solver.check() == z3::unsat;
}

std::optional<expr> result_by_manual(std::string_view operation, const std::vector<expr>& sources) {
  for (const Model& model : models) {
    if (has_word(model.operations, operation))
      return model.result(sources[0], sources[sources.size() > 1 ? 1 : 0], sources.back());
  }
  return {};
}

expr TermFormulas::of(Term term) {
  const auto found = known_.find(term);
  return found != known_.end() ? found->second : known_.emplace(term, work_out(term)).first->second;
}

expr TermFormulas::work_out(Term term) {
  const Terms::Node node = terms_[term];
  const auto low_half = [&](unsigned index) {
    return of(terms_.argument(term, index)).extract(15, 0);
  };
  switch (node.kind) {
    case Terms::Kind::constant: return context_.bv_val(node.number, 32);
    case Terms::Kind::symbol: {
      const expr any =
          context_.bv_const(fmt::format("t{}", static_cast<unsigned>(term)).c_str(), 32);
      return any & word(any, terms_.possible_bits(term));
    }
    case Terms::Kind::bitwise: return of_bits(Mask{node.number});
    case Terms::Kind::half:
      return z3::zext(of(terms_.argument(term, 0)).extract(16 * node.number + 15, 16 * node.number),
                      16);
    case Terms::Kind::pack: return z3::concat(low_half(1), low_half(0));
    case Terms::Kind::select:  // in lane 0
      return z3::ite((of_bits(Mask{node.number}) & 1) == 1, of(terms_.argument(term, 0)),
                     of(terms_.argument(term, 1)));
    case Terms::Kind::operation: return of_operation(term);
    default: throw std::logic_error("a kind of term has no formula");
  }
}

expr TermFormulas::of_bits(Mask bits) {
  if (bits == Mask::none || bits == Mask::all)
    return context_.bv_val(bits == Mask::all ? ~0U : 0U, 32);
  const Bdd::Node node = terms_.bdd[bits];
  const expr variable = of(Term{node.variable});
  return (variable & of_bits(node.if_set)) | (~variable & of_bits(node.if_clear));
}

expr TermFormulas::of_operation(Term term) {
  std::vector<expr> sources;
  for (unsigned index = 0; index < terms_[term].argument_count; ++index)
    sources.push_back(of(terms_.argument(term, index)));
  const Name name{terms_[term].number};
  expr result = context_.bv_val(0, 32);
  if (name == Name::add) {
    for (Word summand : sources) result = result + summand;
  } else if (name == Name::bitwise) {
    const std::uint32_t table = terms_[terms_.argument(term, 2)].number;
    for (unsigned row = 0; row < 4; ++row) {
      if ((table >> row & 1U) == 0) continue;
      result = result | ((row / 2 != 0 ? sources[0] : ~sources[0]) &
                         (row % 2 != 0 ? sources[1] : ~sources[1]));
    }
  } else if (name == Name::bytes) {
    for (unsigned index = 0; index < 4; ++index)
      result = result | z3::shl(sources[index], static_cast<int>(8 * index));
  } else if (name == Name::choose) {
    result = z3::ite((sources[2] & 1) == 1, sources[1], sources[0]);
  } else {
    std::string_view operation = terms_.text_of(name);
    for (const auto& [own, opcode] : opcodes_by_name) {
      if (operation == own) operation = opcode;
    }
    const std::optional<expr> modelled = result_by_manual(operation, sources);
    if (!modelled) throw std::logic_error(fmt::format("{} has no formula", operation));
    result = *modelled;
  }
  return result;
}

}  // namespace wavehone::prover
