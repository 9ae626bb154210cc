#include "hazards/check.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "hazards/counters.h"
#include "hazards/engine.h"
#include "hazards/scalar_waits.h"

namespace wavehone::hazards {

Findings check(const ir::Function& function) {
  Findings findings;
  const Engine engine(function);
  function.for_each_position([&](ir::Position at) { engine.check(at, findings); });
  if (function.is_mir) return findings;  // other passes of llc add the remaining waits

  for (Findings more :
       {find_missing_counter_waits(function), find_missing_scalar_waits(function)}) {
    Findings all;
    all.reserve(findings.size() + more.size());
    std::ranges::merge(findings, more, std::back_inserter(all), {}, &Finding::consumer,
                       &Finding::consumer);
    findings = std::move(all);
  }
  return findings;
}

Findings without_echoes(Findings findings) {
  const auto covers = [](const Finding& one, const Finding& other) {
    return one.rule->remedy == Remedy::nop && other.rule->remedy == Remedy::nop &&
           !one.rule->is_unsettled && one.severity >= other.severity &&
           one.shortfall() >= other.shortfall();
  };
  Findings kept;
  std::set<std::tuple<const Rule*, ir::Position, ir::BlockIndex, Severity>> producers;
  for (auto first = findings.begin(); first != findings.end();) {
    const auto end = std::find_if(first, findings.end(), [&](const Finding& each) {
      return each.consumer != first->consumer;
    });
    for (auto each = first; each != end; ++each) {
      bool is_echo = false;
      for (auto other = first; other != end; ++other) {
        is_echo = is_echo || (other != each && covers(*other, *each) &&
                              (other < each || !covers(*each, *other)));
      }
      // A wait before the first reader of a result serves the later ones of its block too.
      const bool is_repeat =
          each->producer && !each->rule->is_dataflow &&
          !producers.emplace(each->rule, *each->producer, each->consumer.block, each->severity)
               .second;
      if (!is_echo && !is_repeat) kept.push_back(*each);
    }
    first = end;
  }
  return kept;
}

}  // namespace wavehone::hazards
