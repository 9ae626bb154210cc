#include "hazards/rules.h"

#include "hazards/sides.h"

namespace wavehone::hazards {

std::span<const Rule* const> all_rules() {
  static const std::vector<const Rule*> all = [] {
    std::vector<const Rule*> rows;
    for (const std::span<const Rule> part :
         {wait_state_rules(), matrix_rules(), errata_rules(), scalar_wait_rules(),
          expert_wait_rules(), counter_rules()}) {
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
  // A side that is about a register needs an opcode that can name one of its bank.
  const auto fits = [&](const Side& side) {
    return matches(side, opcode) && can_have_registers(opcode, side);
  };
  std::vector<const Rule*> found;
  for (const Rule* rule : all_rules()) {
    if (target.is(rule->targets) && (fits(rule->first) || fits(rule->then))) found.push_back(rule);
  }
  return found;
}

}  // namespace wavehone::hazards
