#include "hazards/checker.h"

#include <algorithm>
#include <bit>

#include "hazards/backward_search.h"
#include "hazards/rules/matchers.h"
#include "mc/inline_constants.h"

namespace wavehone::hazards {
namespace {

using ir::Instruction;
using ir::Operand;
using isa::AluCounter;

std::optional<Instruction> remedy_for(const Rule& rule, const Instruction& consumer,
                                      const isa::InstructionSet& set) {
  switch (rule.remedy) {
    case Remedy::vector_nop: return ir::make_vector_nop(set);
    case Remedy::vector_move: {
      const Operand& source = *consumer.find(mc::Role::src0);
      const bool is_undefined = source.flags.has(ir::OperandFlag::undef);
      const mc::Operand value = Operand::of(source.reg());
      return ir::make_move(set, {value, is_undefined ? ir::OperandFlag::dead : ir::OperandFlags{}},
                           {value, is_undefined ? ir::OperandFlag::undef : ir::OperandFlag::kill});
    }
    case Remedy::scalar_move:
      return ir::make_move(set, Operand::of(mc::named::null.element(0)),
                           Operand::inline_constant(*mc::inline_code(0, mc::ValueType::int32)));
    case Remedy::wait_for_vector_results:
      return ir::make_alu_wait(set, bits_of(AluCounter::vector_results));
    case Remedy::wait_for_scalar_results:
      return ir::make_alu_wait(set, bits_of(AluCounter::scalar_results));
    case Remedy::wait_for_memory_sources:
      return ir::make_alu_wait(set, bits_of(AluCounter::memory_sources));
    case Remedy::nop:
    case Remedy::own:
    case Remedy::none: break;
  }
  return {};
}

/// Sets a finding's rule and severity.
void classify(Finding& finding, const Rule& rule, const CodeView& code) {
  finding.rule = &rule;
  finding.severity = std::min(finding.severity, rule.severity);
  if (rule.downgrade_if != nullptr && rule.downgrade_if(code, finding))
    finding.severity = Severity::warning;
}

/// Reduces a finding's shortfall by the tolerated amount. Returns whether a shortfall remains.
bool deduct(Finding& finding, const CodeView& code, const Tolerance& tolerated) {
  if (tolerated) finding.found += std::min(tolerated(code, finding), finding.shortfall());
  return finding.shortfall() != 0;
}

/// Searches for the producer with the largest shortfall, for one consumer and one rule.
class PairSearch {
 public:
  PairSearch(const Rule& rule, const CodeView& code, ir::Position consumer,
             const Tolerance& tolerated)
      : rule_(rule),
        code_(code),
        tolerated_(tolerated),
        consumer_(consumer),
        consumed_(registers_of(code[consumer], rule.consumer)) {
    if (rule.consumer.part == OperandClass::nothing && !rule.consumer.only) consumed_.push_back({});
  }

  std::optional<Finding> run(Distance quiet) && {
    if (consumed_.empty()) return {};
    if (rule_.wait_states == 0 || rule_.cleared_by != nullptr) quiet = {};
    const State start{quiet.wait_states,
                      ~std::uint64_t{0} >> (64 - std::min<std::size_t>(consumed_.size(), 64))};
    const ir::Position from{consumer_.block, consumer_.index - quiet.instructions};
    const auto step = [&](State& state, ir::Position at) {
      const Instruction& instruction = code_[at];
      if (matches(rule_.producer, *instruction.opcode)) visit_producer(state, at);
      if (state.open == 0) return false;
      if (rule_.cleared_by != nullptr && rule_.cleared_by(instruction, code_.target()))
        return false;
      if (rule_.valu_window != 0) {
        state.distance += is(instruction, Kind::valu) ? 1 : 0;
        return state.distance < rule_.valu_window;
      }
      if (rule_.wait_states == 0) return true;
      state.distance += instruction.wait_states();
      return state.distance < rule_.wait_states;
    };
    if (rule_.wait_states == 0 && rule_.when == nullptr && rule_.distance == nullptr) {
      search_back(code_, from, {rule_.name, consumed_}, start, step, has_found_);
    } else {
      walk_back(code_, from, start, step);
    }
    return std::move(worst_);
  }

 private:
  struct State {
    std::uint64_t distance;
    std::uint64_t open;  ///< the consumer's registers whose producer is not found yet

    friend auto operator<=>(const State&, const State&) = default;
  };

  /// Instructions of one kind finish in order, so the nearest producer of a register hides others.
  /// That does not hold for instructions that run beside each other, whose windows count VALUs.
  void visit_producer(State& state, ir::Position at) {
    const bool shares = rule_.producer.part != OperandClass::nothing;
    const bool names_both = rule_.producer.only && rule_.consumer.only;
    const bool must_overlap = shares && !names_both && consumed_[0].halves != 0;
    const Registers produced = shares ? registers_of(code_[at], rule_.producer) : Registers{{}};
    for (const mc::Register each : produced) {
      for (std::size_t index = 0; index < std::min<std::size_t>(consumed_.size(), 64); ++index) {
        const std::uint64_t bit = std::uint64_t{1} << index;
        if ((state.open & bit) == 0 || (must_overlap && !each.overlaps(consumed_[index]))) continue;
        const Pair pair{code_.target(), code_[at], code_[consumer_], each, consumed_[index]};
        if (rule_.when != nullptr && !rule_.when(pair)) continue;
        // A comparison needs every pair, and the other dwords may have an earlier producer.
        const mc::Register whole = names_both ? *rule_.producer.only : consumed_[index];
        const bool hides = !tolerated_ || !shares || whole.halves == 0 || each.covers(whole);
        if (hides && rule_.valu_window == 0) state.open &= ~bit;
        record(pair, at, static_cast<unsigned>(state.distance));
      }
    }
  }

  void record(const Pair& pair, ir::Position producer, unsigned distance) {
    const unsigned needed = rule_.distance != nullptr
                                ? rule_.distance(pair)
                                : std::max({rule_.wait_states, rule_.valu_window, 1U});
    if (needed <= distance) return;
    has_found_ = true;
    Finding finding{
        .consumer = consumer_, .producer = producer, .found = distance, .needed = needed};
    if (pair.produced.halves != 0) finding.shared = pair.produced;
    if (pair.produced.covers(pair.consumed) || pair.produced.halves == 0) {
      if (pair.consumed.halves != 0) finding.shared = pair.consumed;
    }
    classify(finding, rule_, code_);
    if (deduct(finding, code_, tolerated_) &&
        (!worst_ || worst_->shortfall() < finding.shortfall()))
      worst_ = std::move(finding);
  }

  const Rule& rule_;
  const CodeView& code_;
  const Tolerance& tolerated_;
  ir::Position consumer_;
  Registers consumed_;
  bool has_found_ = false;  ///< tolerated or not
  std::optional<Finding> worst_;
};

/// The violation of `rule` at `consumer`, if there is one. The rule is not a dataflow rule.
std::optional<Finding> find_violation(const Rule& rule, const CodeView& code, ir::Position consumer,
                                      Distance quiet, const Tolerance& tolerated) {
  if (!matches(rule.consumer, *code[consumer].opcode)) return {};
  if (rule.find == nullptr) return PairSearch(rule, code, consumer, tolerated).run(quiet);
  std::optional<Finding> finding = rule.find(code, consumer);
  if (!finding) return finding;
  finding->consumer = consumer;
  classify(*finding, rule, code);
  if (!deduct(*finding, code, tolerated)) finding.reset();
  return finding;
}

/// The wanted rules, except for the rules that need a kind of instruction which the code lacks.
RuleSet rules_to_watch(const CodeView& code, const RuleIndex& index, const RuleFilter& is_wanted,
                       isa::Kinds present) {
  present.add({Kind::any, Kind::salu, Kind::valu});
  code.for_each_position([&](ir::Position at) { present.add(code[at].opcode->kinds); });
  RuleSet watched = 0;
  RuleSet bit = 1;
  for (const Rule* rule : index.rules()) {
    const bool can_occur = present.has(rule->consumer.kinds) &&
                           (rule->producer.kinds.empty() || present.has(rule->producer.kinds));
    if (can_occur && (!is_wanted || is_wanted(*rule))) watched |= bit;
    bit <<= 1U;
  }
  return watched;
}

}  // namespace

Checker::Checker(const CodeView& code, const RuleFilter& is_wanted, Tolerance tolerated,
                 isa::Kinds expected)
    : code_(code),
      index_(RuleIndex::of(code.target())),
      prefilter_(code, index_, rules_to_watch(code, index_, is_wanted, expected)),
      tolerated_(std::move(tolerated)) {}

void Checker::check(ir::Position consumer, Findings& findings) {
  const Candidates candidates = prefilter_.pass(consumer);
  for (RuleSet left = candidates.rules; left != 0; left &= left - 1) {
    const Rule& rule = *index_.rules()[static_cast<std::size_t>(std::countr_zero(left))];
    std::optional<Finding> finding =
        find_violation(rule, code_, consumer, candidates.quiet, tolerated_);
    if (!finding) continue;
    if (auto remedy = remedy_for(rule, code_[consumer], *code_.function().isa))
      finding->inserted.assign(finding->shortfall(), *remedy);
    findings.push_back(std::move(*finding));
  }
}

}  // namespace wavehone::hazards
