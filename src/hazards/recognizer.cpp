#include "hazards/recognizer.h"

#include <algorithm>

namespace wavehone::hazards {
namespace {

isa::Kinds kinds_in(const ir::Function& function) {
  isa::Kinds kinds{isa::Kind::accumulator_read, isa::Kind::accumulator_write};
  function.for_each_position([&](ir::Position at) { kinds.add(function[at].opcode->kinds); });
  return kinds;
}

}  // namespace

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
