#include "checks/registry.h"

#include "checks/mistakes/mistakes.h"
#include "hazards/rules/matchers.h"
#include "hazards/rules/table.h"
#include "waits/depctr/expert_waits.h"
#include "waits/depctr/sgpr_waits.h"
#include "waits/missing_waits.h"
#include "waits/replay.h"

namespace wavehone::checks {

std::span<const Rule* const> all_rules() {
  static const std::vector<const Rule*> all = [] {
    std::vector<const Rule*> rows;
    for (const std::span<const Rule> part :
         {hazards::wait_state_rules(), hazards::matrix_rules(), hazards::errata_rules(),
          hazards::cdna5_rules(), waits::sgpr_wait_rules(), waits::expert_wait_rules(),
          waits::counter_rules(), waits::replay_rules(), mistake_rules()}) {
      for (const Rule& rule : part) rows.push_back(&rule);
    }
    return rows;
  }();
  return all;
}

std::vector<const Rule*> rules_named(std::string_view name) {
  std::vector<const Rule*> found;
  for (const Rule* rule : all_rules()) {
    if (rule->name == name) found.push_back(rule);
  }
  return found;
}

std::vector<const Rule*> rules_for(const isa::Opcode& opcode, const isa::Target& target) {
  // A matcher on registers needs an opcode that can name a register of its banks.
  const auto fits = [&](const hazards::Matcher& matcher) {
    return matches(matcher, opcode) && can_have_registers(opcode, matcher);
  };
  std::vector<const Rule*> found;
  for (const Rule* rule : all_rules()) {
    if (target.may_run_on(rule->targets) && (fits(rule->producer) || fits(rule->consumer)))
      found.push_back(rule);
  }
  return found;
}

}  // namespace wavehone::checks
