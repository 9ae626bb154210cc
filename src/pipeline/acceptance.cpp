#include "pipeline/acceptance.h"

#include <algorithm>

#include <fmt/core.h>

#include "checks/repair.h"
#include "isa/sched_model.h"
#include "pipeline/refinement.h"
#include "timing/loop_cycles.h"

namespace wavehone::pipeline {
namespace {

using ir::Function;
using Reason = std::optional<std::string>;

/// Without the `s_nop` that an assembler aligns with, which comes and goes as code moves.
std::uint64_t code_bytes(const ir::Function& function) {
  std::uint64_t bytes = 0;
  function.for_each_position([&](ir::Position at) {
    const bool is_padding =
        function[at].is_pinned && function[at].opcode->has(isa::Trait::is_padding);
    bytes += is_padding ? 0 : function[at].size;
  });
  return bytes;
}

bool has_faster_loop(const Function& before, const Function& after, const timing::Launch& launch) {
  if (!isa::sched_model(before.target()).has_source) return false;
  const timing::Launch same = timing::at_occupancy_of(before, launch);
  return !std::ranges::equal(timing::estimate_loops(before, same),
                             timing::estimate_loops(after, same), std::less_equal(),
                             &timing::LoopEstimate::cycles, &timing::LoopEstimate::cycles);
}

Reason new_hazard(const Function& before, const Function& after,
                  const checks::CallBoundaries& boundaries) {
  if (const hazards::Rule* rule = checks::worsened_rule(before, after))
    return fmt::format("the result would break the rule {}", rule->name);
  if (const hazards::Rule* rule = boundaries.worsened_rule(before, after))
    return fmt::format("the result could break the rule {} across a call or return", rule->name);
  if (boundaries.loads().is_worsened(before, after))
    return "the result would use a register that another function may still be loading";
  return {};
}

/// The `s_nop` with which the assembler aligns a function's code are wait states, and their number
/// depends on its address.
Reason new_hazard_by_padding(const Function& before, const Function& after,
                             const checks::CallBoundaries& boundaries) {
  const auto length = [](const ir::Block& block) { return block.instructions.size(); };
  if (std::ranges::equal(before.blocks, after.blocks, {}, length, length)) return {};
  const hazards::Rule* rule = checks::worsened_rule(before, after);
  if (rule == nullptr) rule = boundaries.worsened_rule(before, after);
  if (rule == nullptr) return {};
  return fmt::format("{} would lose padding that keeps it from breaking the rule {}", before.name,
                     rule->name);
}

}  // namespace

AcceptancePolicy optimisation_policy(const checks::CallBoundaries& boundaries, bool proves,
                                     bool may_grow, const timing::Launch& launch) {
  const auto reordered = [=, &boundaries](const Function& before, const Function& after) -> Reason {
    if (Reason failure = proves ? prove_function(before, after) : std::nullopt) return failure;
    if (before.is_mir()) return {};
    if (Reason hazard = new_hazard(before, after, boundaries)) return hazard;
    return may_grow ? std::nullopt : timing::worsened_loop(before, after, launch);
  };
  const auto changed = [=](const Function& before, const Function& after) -> Reason {
    if (!may_grow && !before.is_mir() && code_bytes(after) > code_bytes(before) &&
        !has_faster_loop(before, after, launch))
      return "the waits that its changes need would make it larger";
    return reordered(before, after);
  };
  const auto shifted = [=, &boundaries](const Function& before, const Function& after) -> Reason {
    if (Reason hazard = new_hazard_by_padding(before, after, boundaries)) return hazard;
    return may_grow ? std::nullopt : timing::worsened_loop(before, after, launch);
  };
  return {changed, reordered, shifted, proves ? prove_document : new_hazard_through_calls,
          proves ? formats::Reread::always : formats::Reread::if_needed};
}

AcceptancePolicy repair_policy(const checks::CallBoundaries& boundaries) {
  return {.shifted_function = [&](const Function& before, const Function& after) {
    return new_hazard_by_padding(before, after, boundaries);
  }};
}

}  // namespace wavehone::pipeline
