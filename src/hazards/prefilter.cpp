#include "hazards/prefilter.h"

#include "hazards/backward_search.h"

namespace wavehone::hazards {
namespace {

/// Calls `visit(register, rules)` for each operand that stands on `side` of some of `wanted`.
template <typename Visit>
void for_each_register(const ir::Instruction& instruction, const RuleIndex::OpcodeEntry& entry,
                       RuleSet RuleMasks::* side, RuleSet wanted, const RuleIndex& index,
                       Visit visit) {
  if ((entry.by_operand.*side & wanted) == 0) return;
  const std::span<const ir::Operand> operands = instruction.operands;
  for (std::size_t place = 0; place < operands.size(); ++place) {
    const ir::Operand& operand = operands[place];
    const RuleSet rules = entry.of_operand(place, operand).*side & wanted;
    if (rules != 0 && operand.is_register())
      visit(operand.reg(), rules & index[operand.reg()].*side);
  }
}

}  // namespace

Candidates Prefilter::pass(ir::Position at) {
  if (revision_ != code_.revision()) {
    revision_ = code_.revision();
    now_.wait_states += index_.max_window();  // closes every window
    last_.reset();
  }
  if (at.index == 0 || last_ != ir::Position{at.block, at.index - 1}) catch_up(at);
  last_ = at;

  const ir::Instruction& instruction = code_[at];
  const RuleIndex::OpcodeEntry& entry = index_[*instruction.opcode];
  const Candidates candidates = candidates_for(instruction, entry);
  ++now_.instructions;
  now_.wait_states += instruction.wait_states();
  if (now_.wait_states - period_start_ >= index_.max_window()) {
    opened_ = {0, opened_[0]};
    period_start_ = now_.wait_states;
  }
  remember(instruction, entry, watched_);
  return candidates;
}

/// Records the producers on the paths that the scan skipped, as if they had just issued.
void Prefilter::catch_up(ir::Position at) {
  straight_since_ = now_;
  walk_back(code_, at, 0U, [&](unsigned& distance, ir::Position before) {
    const RuleSet in_reach = watched_ & index_.reaching_past(distance);
    if (in_reach == 0 || before == last_) return false;
    remember(code_[before], index_[*code_[before].opcode], in_reach);
    distance += code_[before].wait_states();
    return true;
  });
}

Candidates Prefilter::candidates_for(const ir::Instruction& consumer,
                                     const RuleIndex::OpcodeEntry& entry) {
  const RuleSet windowless = watched_ & ~index_.reaching_past(0);
  const RuleSet possible = opened_[0] | opened_[1] | windowless;
  RuleSet found = 0;
  Distance latest = straight_since_;
  const auto consult = [&](const RecentWrite& write, RuleSet rules) {
    const RuleSet open = rules & still_open(write);
    found |= open;
    if (open != 0 && write.time.instructions > latest.instructions) latest = write.time;
  };

  RuleSet ends = entry.whole.consumer & possible;
  for_each_register(consumer, entry, &RuleMasks::consumer, possible, index_,
                    [&](mc::Register value, RuleSet rules) {
                      ends |= rules;
                      if ((rules & index_.through_register()) == 0) return;
                      for (const RecentWrite& write : by_register_.of(value)) consult(write, rules);
                    });
  consult(anywhere_, ends);
  return {found | (ends & windowless),
          {now_.instructions - latest.instructions, now_.wait_states - latest.wait_states}};
}

void Prefilter::remember(const ir::Instruction& producer, const RuleIndex::OpcodeEntry& entry,
                         RuleSet wanted) {
  const auto renew = [&](RecentWrite& write, RuleSet rules) {
    write = {still_open(write) | rules, now_};
  };
  RuleSet starts = entry.whole.producer & wanted;
  for_each_register(producer, entry, &RuleMasks::producer, wanted, index_,
                    [&](mc::Register value, RuleSet rules) {
                      starts |= rules;
                      rules &= index_.through_register();
                      if (rules == 0) return;
                      for (RecentWrite& write : by_register_.of(value)) renew(write, rules);
                    });
  opened_[0] |= starts;
  starts &= ~index_.through_register();
  if (starts != 0) renew(anywhere_, starts);
}

}  // namespace wavehone::hazards
