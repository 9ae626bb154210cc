#include "hazards/recognizer.h"

#include <algorithm>
#include <bit>

#include "hazards/rules/matchers.h"
#include "mc/inline_constants.h"

namespace wavehone::hazards {
namespace {

isa::Kinds kinds_in(const ir::Function& function) {
  isa::Kinds kinds{isa::Kind::accumulator_read, isa::Kind::accumulator_write};
  function.for_each_position([&](ir::Position at) { kinds.add(function[at].opcode->kinds); });
  return kinds;
}

/// The rules in which `instruction` may stand on `side`.
RuleSet rules_of(const ir::Instruction& instruction, RuleSet RuleMasks::* side,
                 const RuleIndex& index) {
  const RuleIndex::OpcodeEntry& entry = index[*instruction.opcode];
  RuleSet rules = entry.whole.*side;
  for (std::size_t place = 0; place < instruction.operands.size(); ++place) {
    const ir::Operand& operand = instruction.operands[place];
    if (operand.is_register())
      rules |= entry.of_operand(place, operand).*side & index[operand.reg()].*side;
  }
  return rules;
}

}  // namespace

unsigned wait_states_between(const ir::Instruction& producer, const ir::Instruction& consumer,
                             const RuleIndex& index, const isa::Target& target) {
  RuleSet left = rules_of(producer, &RuleMasks::producer, index) & index.through_register() &
                 index.reaching_past(0);
  if (left != 0) left &= rules_of(consumer, &RuleMasks::consumer, index);
  unsigned needed = 0;
  for (; left != 0; left &= left - 1) {
    const Rule& rule = *index.rules()[static_cast<std::size_t>(std::countr_zero(left))];
    if (rule.remedy != Remedy::nop || rule.wait_states <= needed) continue;
    const Registers consumed = registers_of(consumer, rule.consumer);
    for (const mc::Register produced : registers_of(producer, rule.producer)) {
      for (const mc::Register each : consumed) {
        const Pair pair{target, producer, consumer, produced, each};
        if (!produced.overlaps(each) || (rule.when != nullptr && !rule.when(pair))) continue;
        needed =
            std::max(needed, rule.distance != nullptr ? rule.distance(pair) : rule.wait_states);
      }
    }
  }
  return needed;
}

unsigned overwrite_window(const ir::Instruction& producer, unsigned slot,
                          const isa::InstructionSet& set) {
  const RuleIndex& index = RuleIndex::of(set.target());
  const ir::Operand& operand = producer.operands[slot];
  if (index[*producer.opcode].of_operand(slot, operand).producer == 0) return 0;
  const std::optional<ir::Instruction> write =
      ir::make_move(set, ir::Operand::of(operand.reg().element(0)),
                    ir::Operand::inline_constant(mc::inline_codes().front()));
  return write ? wait_states_between(producer, *write, index, set.target()) : 0;
}

HazardRecognizer::HazardRecognizer(const ir::Function& function)
    : history_{.isa = function.isa,
               .blocks = std::vector<ir::Block>(1),
               .kernel = function.kernel,
               .stage = function.stage},
      checker_(
          code_, [](const Rule& rule) { return rule.remedy == Remedy::nop; }, {},
          kinds_in(function)) {}

unsigned HazardRecognizer::wait_states_before(const ir::Instruction& instruction) {
  const ir::Position at = history_.end_of(0);
  issue(instruction);
  Findings findings;
  checker_.check(at, findings);
  issued().pop_back();
  unsigned needed = 0;
  for (const Finding& each : findings) needed = std::max(needed, each.shortfall());
  return needed;
}

void HazardRecognizer::issue(const ir::Instruction& instruction) {
  issued().push_back(instruction);
}

void HazardRecognizer::reset() { issued().clear(); }

}  // namespace wavehone::hazards
