#include "checks/violations.h"

#include <algorithm>
#include <tuple>

#include "checks/check.h"

namespace wavehone::checks {
namespace {

/// Fills in the missing distance of each pair whose producer precedes its consumer in one block.
void add_distances(std::vector<Violation>& violations, const ir::Function& function) {
  std::optional<ir::BlockIndex> measured;
  std::vector<unsigned> start_times;
  for (Violation& violation : violations) {
    const ir::Position consumer = violation.consumer;
    if (violation.distance != 0 || violation.rule->remedy == Remedy::nop || !violation.producer ||
        violation.producer->block != consumer.block || *violation.producer >= consumer) {
      continue;
    }
    if (measured != consumer.block) {
      measured = consumer.block;
      start_times.assign(1, 0);
      for (const ir::Instruction& each : function.blocks[consumer.block].instructions)
        start_times.push_back(start_times.back() + each.wait_states());
    }
    violation.distance = start_times[consumer.index] - start_times[violation.producer->index + 1];
  }
}

}  // namespace

std::vector<Violation> list_violations(const ir::Function& function, const RuleFilter& is_wanted) {
  std::vector<Violation> violations;
  const auto record = [&](const CodeView& /*code*/, const Finding& each) {
    if (!is_wanted || is_wanted(*each.rule)) {
      violations.push_back({each.rule, each.consumer, each.producer, each.severity,
                            each.shortfall(), each.distance});
    }
    return each.shortfall();
  };
  check(function, is_wanted, record, waits::ForeignCode::uses_every_vgpr);
  // What other code may have left pending hides the function's own use of the same register.
  if (!function.is_mir()) waits::find_missing_expert_waits(function, record);

  // A pair may be found on several paths and through several registers. Keep the worst case.
  const auto pair_of = [](const Violation& each) {
    return std::tuple(each.consumer, each.producer, each.rule->name);
  };
  std::ranges::sort(violations, {}, pair_of);
  std::vector<Violation> pairs;
  for (const Violation& each : violations) {
    if (pairs.empty() || pair_of(pairs.back()) != pair_of(each)) pairs.push_back(each);
    Violation& worst = pairs.back();
    worst.severity = std::max(worst.severity, each.severity);
    worst.shortfall = std::max(worst.shortfall, each.shortfall);
    worst.distance = std::min(worst.distance, each.distance);
  }
  add_distances(pairs, function);
  return pairs;
}

}  // namespace wavehone::checks
