#include "hazards/rule_index.h"

#include <bit>
#include <cassert>
#include <limits>
#include <map>

#include "hazards/rules/matchers.h"
#include "hazards/rules/table.h"

namespace wavehone::hazards {
namespace {

/// A rule with a `find` function selects its own registers.
bool is_about_operands(const Rule& rule, const Matcher& matcher) {
  return rule.find == nullptr && matcher.part != OperandClass::nothing;
}

}  // namespace

template <typename Predicate>
RuleMasks RuleIndex::where(Predicate holds, RuleMasks among) const {
  RuleMasks masks;
  for (RuleSet left = among.producer | among.consumer; left != 0; left &= left - 1) {
    const auto number = static_cast<unsigned>(std::countr_zero(left));
    if (number >= rules_.size()) break;
    const Rule& rule = *rules_[number];
    const RuleSet bit = RuleSet{1} << number;
    if (holds(rule, rule.producer)) masks.producer |= bit & among.producer;
    if (holds(rule, rule.consumer)) masks.consumer |= bit & among.consumer;
  }
  return masks;
}

const RuleIndex& RuleIndex::of(const isa::Target& target) {
  thread_local std::map<isa::Target, RuleIndex> indices;
  return indices.try_emplace(target, target).first->second;
}

RuleIndex::RuleIndex(const isa::Target& target) {
  for (const std::span<const Rule> part :
       {wait_state_rules(), matrix_rules(), errata_rules(), cdna5_rules()}) {
    for (const Rule& rule : part) {
      if (!target.may_run_on(rule.targets) || (rule.is_wave64_only && target.wave_size != 64))
        continue;
      rules_.push_back(&rule);
      max_window_ = std::max(max_window_, rule.wait_states);
    }
  }
  assert(rules_.size() <= std::numeric_limits<RuleSet>::digits);
  assert(max_window_ < reaching_past_.size());

  for (unsigned distance = 0; distance <= max_window_; ++distance) {
    reaching_past_[distance] = where([&](const Rule& rule, const Matcher& /*matcher*/) {
                                 return rule.find == nullptr && rule.wait_states > distance;
                               }).producer;
  }
  const RuleMasks named =
      where([](const Rule&, const Matcher& matcher) { return matcher.only.has_value(); });
  const RuleMasks operands = where(is_about_operands);
  through_register_ = operands.producer & operands.consumer & ~(named.producer & named.consumer);

  for (std::size_t bank = 0; bank < by_bank_.size(); ++bank) {
    by_bank_[bank] = where([&](const Rule& /*rule*/, const Matcher& matcher) {
      const bool is_named_scalar = matcher.only && matcher.only->is_scalar();
      return !is_named_scalar &&
             (matcher.banks.empty() || matcher.banks.has(static_cast<Bank>(bank)));
    });
  }
  for (unsigned dword = 0; dword < by_scalar_.size(); ++dword) {
    by_scalar_[dword] = where(
        [&](const Rule& /*rule*/, const Matcher& matcher) {
          return matcher.only && matcher.only->overlaps(mc::Register::of(Bank::sgpr, dword));
        },
        named);
  }
}

RuleIndex::OpcodeEntry RuleIndex::entry_for(const isa::Opcode& opcode) const {
  const RuleMasks matched =
      where([&](const Rule& /*rule*/, const Matcher& matcher) { return matches(matcher, opcode); });
  const RuleMasks operands = where(is_about_operands, matched);
  OpcodeEntry entry{
      .whole = {matched.producer & ~operands.producer, matched.consumer & ~operands.consumer}};
  const auto masks_of = [&](const mc::OperandInfo* slot, ir::OperandFlags marks) {
    const ir::Operand example{mc::Operand::of(mc::named::vcc), marks};  // VCC is in the most parts
    const RuleMasks masks = where(
        [&](const Rule& /*rule*/, const Matcher& matcher) {
          return is_in_class(matcher.part, opcode, example, slot);
        },
        operands);
    entry.by_operand.add(masks);
    return masks;
  };
  for (std::size_t index = 0; index <= opcode.slots.size(); ++index) {
    const mc::OperandInfo* slot = index < opcode.slots.size() ? &opcode.slots[index] : nullptr;
    entry.operands.push_back({masks_of(slot, {}), masks_of(slot, ir::OperandFlag::definition)});
  }
  return entry;
}

}  // namespace wavehone::hazards
