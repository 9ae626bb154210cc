#include "checks/paths/scalar_facts.h"

#include <utility>

#include <llvm/Support/MathExtras.h>

#include "ir/effects.h"
#include "isa/constants.h"

namespace wavehone::checks {
namespace {

using ir::Instruction;
using isa::Relation;
using isa::ScalarOp;
using Word = std::uint32_t;
namespace named = mc::named;

constexpr Interval nonzero{1, ~Word{0} - 1};

/// Other scalar sources, such as apertures and `null`, do not simply hold what was written.
bool is_tracked(const ir::Operand& operand) {
  return operand.is_register() && operand.reg().is_scalar() && !operand.reg().is_virtual() &&
         operand.reg().halves == 2 && operand.reg().index() < named::scc.index();
}

/// The values x for which `x < bound` holds, or with `is_above`, `bound < x`. Nothing if none.
std::optional<Interval> ordered_against(Word bound, bool is_above, bool is_signed) {
  const Word lowest = is_signed ? Word{1} << 31U : 0;
  const Interval from_bound =
      is_above ? Interval{lowest, bound - lowest} : Interval{bound, lowest - 1 - bound};
  return from_bound.complement();
}

}  // namespace

bool Interval::includes(Interval other) const {
  return span == all().span || (other.span <= span && other.first - first <= span - other.span);
}

std::optional<Interval> Interval::complement() const {
  if (span == all().span) return {};
  return Interval{first + span + 1, ~span - 1};
}

std::optional<Interval> Interval::intersect(Interval other) const {
  if (includes(other)) return other;
  if (other.includes(*this)) return *this;
  const bool has_its_start = includes({other.first, 0});
  const bool starts_in_it = other.includes({first, 0});
  if (has_its_start && starts_in_it) return span < other.span ? *this : other;  // two pieces
  if (has_its_start) return Interval{other.first, first + span - other.first};
  if (starts_in_it) return Interval{first, other.first + other.span - first};
  return {};
}

std::optional<Word> constant_in(const Instruction& instruction, unsigned slot) {
  const ir::Operand& operand = instruction.operands[slot];
  if (instruction.is_pinned) return {};
  if (operand.is_constant()) return isa::delivered_bits(operand, mc::ValueType::int32);
  if (!operand.is_field()) return {};
  if (instruction.opcode->has(isa::Trait::unsigned_immediate))
    return static_cast<std::uint16_t>(operand.number());
  return static_cast<std::int16_t>(operand.number());
}

std::optional<ConditionalEdge> condition_of_edge(const ir::Function& function, ir::BlockIndex from,
                                                 ir::BlockIndex to) {
  const ir::Block& block = function.blocks[from];
  if (function.is_mir() || block.instructions.empty() || block.successors.size() != 2) return {};
  const auto condition = isa::branch_condition_of(*block.instructions.back().opcode);
  if (!condition || std::ranges::count(block.successors, from + 1) != 1) return {};
  return ConditionalEdge{condition->flag, condition->is_taken_if_zero == (to != from + 1)};
}

bool ScalarFacts::Term::reads(mc::Register registers) const {
  const auto has = [&](unsigned unit, unsigned dwords) {
    return registers.overlaps(mc::Register::of(mc::Bank::sgpr, unit, dwords));
  };
  return has(left, op == Op::any_lane ? 2 : 1) || (op == Op::related && has(right, 1));
}

Interval ScalarFacts::interval_of(const Value& value) const {
  if (!value.term) return {value.offset, 0};
  const auto known = intervals_.find(*value.term);
  if (known == intervals_.end()) return Interval::all();
  return {known->second.first + value.offset, known->second.span};
}

std::optional<bool> ScalarFacts::outcome_of(const Test& test) const {
  const Interval actual = interval_of(test.value);
  if (test.interval.includes(actual)) return true;
  if (!test.interval.intersect(actual)) return false;
  return {};
}

std::optional<ScalarFacts::Value> ScalarFacts::value_in(const Instruction& instruction,
                                                        unsigned slot) const {
  if (const std::optional<Word> constant = constant_in(instruction, slot))
    return Value{.offset = *constant};
  if (!is_tracked(instruction.operands[slot])) return {};
  const isa::RegUnit unit = isa::unit_of(instruction.operands[slot].reg());
  const auto copy = copies_.find(unit);
  const Value value = copy != copies_.end() ? copy->second : Value{Term::of(unit)};
  const Interval interval = interval_of(value);
  return interval.span == 0 ? Value{.offset = interval.first} : value;
}

std::optional<ScalarFacts::Value> ScalarFacts::masked(const Value& value, Word mask) const {
  if (!value.term) return Value{.offset = value.offset & mask};
  if (value.offset != 0) return {};
  Term term = *value.term;
  term.right &= mask;
  return Value{term};
}

std::optional<ScalarFacts::Value> ScalarFacts::result_of(const Instruction& instruction) const {
  const std::size_t slots = instruction.opcode->slots.size();
  if (slots < 2 || !instruction.operands[0].is_definition() || !is_tracked(instruction.operands[0]))
    return {};
  const ScalarOp op = isa::scalar_op_of(*instruction.opcode);
  if (op == ScalarOp::other) return {};
  std::optional<Value> left = value_in(instruction, 1);
  if (op == ScalarOp::move) return left;
  if (op == ScalarOp::invert || op == ScalarOp::reverse) {  // as short forms of a constant
    if (!left || left->term) return {};
    left->offset = op == ScalarOp::invert ? ~left->offset : llvm::reverseBits(left->offset);
    return left;
  }
  std::optional<Value> right = slots > 2 ? value_in(instruction, 2) : std::nullopt;
  if (!left || !right) return {};
  if (op == ScalarOp::select) {
    const std::optional<bool> is_set = outcome_of(scc_);
    if (!is_set) return {};
    return *is_set ? left : right;
  }
  if (right->term && op != ScalarOp::subtract) std::swap(left, right);
  if (right->term) return {};
  if (op == ScalarOp::bit_and) return masked(*left, right->offset);
  left->offset += op == ScalarOp::add ? right->offset : -right->offset;
  return left;
}

std::optional<ScalarFacts::Test> ScalarFacts::test_of(const Instruction& compare,
                                                      isa::Comparison comparison) const {
  std::optional<Value> left = value_in(compare, 0);
  std::optional<Value> right = value_in(compare, 1);
  if (!left || !right) return {};
  if (!left->term && !right->term)
    return constant_test(comparison.holds(left->offset, right->offset));
  if (left->term && right->term) {
    isa::RegUnit first = isa::unit_of(compare.operands[0].reg());
    isa::RegUnit second = isa::unit_of(compare.operands[1].reg());
    if (comparison.relation == Relation::equal ? second < first : comparison.is_swapped)
      std::swap(first, second);
    return Test{{Term{Term::Op::related, comparison.relation, first, second}},
                comparison.is_negated ? *Interval{1, 0}.complement() : Interval{1, 0}};
  }
  const bool is_bound_first = !left->term;
  if (is_bound_first) std::swap(left, right);
  std::optional<Interval> interval = Interval{right->offset, 0};
  if (comparison.relation == Relation::bit_set) {
    if (is_bound_first) return {};
    left = masked(*left, Word{1} << right->offset % 32);
    if (!left) return {};
    interval = nonzero;
  } else if (comparison.relation != Relation::equal) {
    interval = ordered_against(right->offset, is_bound_first != comparison.is_swapped,
                               comparison.relation == Relation::less_signed);
  }
  if (!interval) return constant_test(comparison.is_negated);
  return Test{*left, comparison.is_negated ? *interval->complement() : *interval};
}

void ScalarFacts::set_interval(const Term& term, Interval interval) {
  if (interval.span == Interval::all().span) return;
  intervals_[term] = interval;
  mention(term);
}

void ScalarFacts::mention(const Term& term) {
  mentioned_.add(
      mc::Register::of(mc::Bank::sgpr, term.left, term.op == Term::Op::any_lane ? 2 : 1));
  if (term.op == Term::Op::related) mentioned_.add(static_cast<isa::RegUnit>(term.right));
}

void ScalarFacts::forget(mc::Register written) {
  if (written.overlaps(named::scc)) {
    scc_ = opaque_scc();
  } else if (scc_.value.term && scc_.value.term->reads(written)) {
    const std::optional<bool> is_set = outcome_of(scc_);
    scc_ = is_set ? constant_test(*is_set) : opaque_scc();
  }
  if (!mentioned_.overlaps(written)) return;
  // A copy of the old value keeps what is known of that value.
  std::erase_if(copies_, [&](const auto& copy) {
    const Term own = Term::of(copy.first);
    if (own.reads(written)) return true;
    if (!copy.second.term->reads(written)) return false;
    set_interval(own, interval_of(copy.second));
    return true;
  });
  std::erase_if(intervals_, [&](const auto& known) { return known.first.reads(written); });
  mentioned_ = mentioned_ - isa::RegSet(written);
}

void ScalarFacts::execute(const Instruction& instruction) {
  if (ir::clobbers_all_registers(instruction) || is(instruction, isa::Kind::inline_assembly)) {
    *this = {};
    return;
  }
  const bool is_scalar = is(instruction, isa::Kind::salu);
  const std::optional<Value> result = is_scalar ? result_of(instruction) : std::nullopt;
  const Interval interval = result ? interval_of(*result) : Interval::all();
  const std::optional<isa::Comparison> comparison = isa::comparison_of(*instruction.opcode);
  const std::optional<Test> test = comparison ? test_of(instruction, *comparison) : std::nullopt;

  ir::for_each_write(instruction, [&](mc::Register written) {
    if (written.is_scalar() && !written.is_virtual()) forget(written);
  });
  if (test) scc_ = *test;
  if (!result) return;
  const mc::Register destination = instruction.operands[0].reg();
  if (result->term && !result->term->reads(destination)) {
    copies_[isa::unit_of(destination)] = *result;
    mentioned_.add(destination);
    mention(*result->term);
  } else {
    set_interval(Term::of(isa::unit_of(destination)), interval);
  }
  if (isa::scalar_op_of(*instruction.opcode) == ScalarOp::bit_and)
    scc_ = {value_in(instruction, 0).value(), nonzero};
}

bool ScalarFacts::assume(const std::optional<ConditionalEdge>& edge) {
  if (!edge) return true;
  const Term any_lane{.op = Term::Op::any_lane, .left = isa::unit_of(edge->flag)};
  const Test test = edge->flag == named::scc ? scc_ : Test{{any_lane}, {1, 0}};
  std::optional<Interval> possible =
      edge->is_flag_zero ? test.interval.complement() : test.interval;
  if (possible) possible = possible->intersect(interval_of(test.value));
  if (possible && test.value.term)
    set_interval(*test.value.term, {possible->first - test.value.offset, possible->span});
  return possible.has_value();
}

// Intervals that are not nested are dropped, which is the widening that ends loops.
bool ScalarFacts::join(const ScalarFacts& other) {
  bool has_changed = false;
  for (auto& [term, interval] : intervals_) {
    const Interval theirs = other.interval_of({term});
    if (interval.includes(theirs)) continue;
    interval = theirs.includes(interval) ? theirs : Interval::all();
    has_changed = true;
  }
  std::erase_if(intervals_,
                [](const auto& known) { return known.second.span == Interval::all().span; });
  has_changed |= std::erase_if(copies_, [&](const auto& copy) {
                   const auto theirs = other.copies_.find(copy.first);
                   return theirs == other.copies_.end() || theirs->second != copy.second;
                 }) != 0;
  if (scc_ == other.scc_ || scc_ == opaque_scc()) return has_changed;
  scc_ = opaque_scc();
  return true;
}

}  // namespace wavehone::checks
