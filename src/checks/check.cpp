#include "checks/check.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>

#include "checks/registry.h"
#include "hazards/checker.h"
#include "waits/depctr/expert_waits.h"
#include "waits/depctr/sgpr_waits.h"
#include "waits/missing_waits.h"
#include "waits/replay.h"

namespace wavehone::checks {

Findings check(const ir::Function& function, const RuleFilter& is_wanted,
               const Tolerance& tolerated, waits::ForeignCode foreign) {
  Findings findings;
  const CodeView code(function);
  hazards::Checker checker(code, is_wanted, tolerated);
  function.for_each_position([&](ir::Position at) { checker.check(at, findings); });
  if (function.is_mir()) return findings;  // other passes of llc add the remaining waits

  const auto add_dataflow = [&](std::span<const Rule> rules, auto find, auto... more_arguments) {
    if (is_wanted && std::ranges::none_of(rules, is_wanted)) return;
    Findings more = find(function, tolerated, more_arguments...);
    if (is_wanted) std::erase_if(more, [&](const Finding& each) { return !is_wanted(*each.rule); });
    if (more.empty()) return;
    Findings earlier = std::exchange(findings, {});
    std::merge(std::move_iterator(earlier.begin()), std::move_iterator(earlier.end()),
               std::move_iterator(more.begin()), std::move_iterator(more.end()),
               std::back_inserter(findings), [](const Finding& left, const Finding& right) {
                 return left.consumer < right.consumer;
               });
  };
  add_dataflow(waits::counter_rules(), waits::find_missing_counter_waits);
  add_dataflow(waits::replay_rules(), waits::find_missing_replay_waits);
  add_dataflow(waits::sgpr_wait_rules(), waits::find_missing_sgpr_waits);
  add_dataflow(waits::expert_wait_rules(), waits::find_missing_expert_waits, foreign);
  return findings;
}

Findings deduplicate(Findings findings) {
  const auto covers = [](const Finding& one, const Finding& other) {
    const Remedy remedy = one.rule->remedy;
    return (remedy == Remedy::nop || remedy == Remedy::vector_nop) &&
           remedy == other.rule->remedy && !one.rule->report_only &&
           one.severity >= other.severity && one.shortfall() >= other.shortfall();
  };
  Findings kept;
  kept.reserve(findings.size());
  std::set<std::tuple<const Rule*, const ir::Function*, ir::Position, ir::BlockIndex, Severity>>
      producers;
  for (auto first = findings.begin(); first != findings.end();) {
    const auto end = std::find_if(first, findings.end(), [&](const Finding& each) {
      return each.consumer != first->consumer;
    });
    for (auto each = first; each != end; ++each) {
      bool is_covered = false;
      for (auto other = first; other != end; ++other) {
        is_covered = is_covered || (other != each && covers(*other, *each) &&
                                    (other < each || !covers(*each, *other)));
      }
      // A wait before the first reader of a result serves the later ones of its block too.
      const bool is_repeat = each->producer && !each->rule->is_dataflow &&
                             !producers
                                  .emplace(each->rule, each->producer_function, *each->producer,
                                           each->consumer.block, each->severity)
                                  .second;
      if (!is_covered && !is_repeat) kept.push_back(*each);
    }
    first = end;
  }
  return kept;
}

}  // namespace wavehone::checks
