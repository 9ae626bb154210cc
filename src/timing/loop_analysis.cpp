#include "timing/loop_analysis.h"

#include <algorithm>

namespace wavehone::timing {
namespace {

/// The part of an op's own issue time that does no work.
std::pair<Cycle, Stall> idle_part(const Op& op, const Machine& machine) {
  if (op.kind == SchedClass::nop) return {op.issue, Stall::nop};
  if (op.kind == SchedClass::branch) return {op.issue - machine.model().slot, Stall::branch};
  return {op.fetch, Stall::fetch};
}

/// Follows the first wave through the steady state. Stalls are means over its trips.
void fill_steps(LoopAnalysis& loop, const LoopPath& path, const Machine& machine,
                const SteadyState& state) {
  const unsigned warm_up = state.trips / 2;
  std::vector<Cycle> stalls(path.ops.size());
  std::vector<Constraint> worst(path.ops.size());
  simulate(path.ops, machine, state.workgroup, state.trips, [&](const Issue& issue) {
    // The stall before the first op belongs to the trip that it ends.
    const unsigned trip = issue.trip - (issue.op == 0 && issue.trip != 0 ? 1 : 0);
    if (issue.wave != 0 || trip < warm_up) return;
    const Cycle stall = issue.issued.time - issue.ready;
    // Time at a barrier is seen only when the next instruction issues.
    const bool is_at_barrier = issue.issued.cause == Stall::barrier;
    const std::size_t op =
        is_at_barrier ? (issue.op + stalls.size() - 1) % stalls.size() : issue.op;
    stalls[op] += stall;
    worst[op].delay_to({stall, issue.issued.op, issue.issued.cause});
  });
  Cycle time = 0;
  for (std::size_t index = 0; index < path.ops.size(); ++index) {
    const Op& op = path.ops[index];
    const auto [idle, idle_cause] = idle_part(op, machine);
    const Cycle waited = stalls[index] / warm_up;
    const Stall cause = worst[index].cause;
    Step step{path.positions[index], time + (cause == Stall::barrier ? 0 : waited), op.issue - idle,
              waited + idle};
    if (step.stall != 0) step.cause = waited > idle ? cause : idle_cause;
    if (waited > idle && cause != Stall::barrier) step.waits_for = path.positions[worst[index].op];
    loop.useful += step.issue;
    loop.lost[static_cast<unsigned>(cause)] += waited;
    loop.lost[static_cast<unsigned>(idle_cause)] += idle;
    loop.steps.push_back(step);
    time += waited + op.issue;
  }
}

/// Every wave's instructions during two trips of the first wave.
std::vector<Event> timeline_of(const LoopPath& path, const Machine& machine) {
  constexpr unsigned warm_up = 2;
  std::vector<Event> events;
  std::optional<Cycle> start;
  simulate(path.ops, machine, path.residency, warm_up + 2, [&](const Issue& issue) {
    if (!start && issue.wave == 0 && issue.trip == warm_up) start = issue.issued.time;
    if (!start) return;
    const Op& op = path.ops[issue.op];
    events.push_back({issue.wave, issue.op, std::max<Cycle>(issue.ready - *start, 0),
                      issue.issued.time - *start, op.issue, issue.issued.cause, op.unit,
                      issue.service.start - *start, op.busy});
  });
  if (!events.empty()) events.pop_back();  // it starts a third trip
  return events;
}

void fill_units(LoopAnalysis& loop, const LoopPath& path) {
  constexpr double saturation = 0.85;
  loop.busy = demand_of(path.ops);
  for (Cycle& cycles : loop.busy) cycles *= path.residency.waves;
  const auto* busiest = std::ranges::max_element(loop.busy);
  loop.lower_bound = *busiest;
  if (static_cast<double>(*busiest) >= saturation * static_cast<double>(loop.estimate.cycles))
    loop.saturated = static_cast<Unit>(busiest - loop.busy.begin());
}

}  // namespace

std::vector<LoopAnalysis> analyse_loops(const ir::Function& function,
                                        const AnalysisRequest& request) {
  const analysis::LoopInfo loops(function);
  const Machine machine(function.target(), request.launch.memory_latency);
  LoopPaths paths(function, loops, machine, residency_of(function, request.launch),
                  request.profile);
  std::vector<LoopAnalysis> results;
  for (const analysis::Loop& each : loops.loops()) {
    const LoopPath path = paths.path_of(each);
    const SteadyState state = steady_state(path.ops, machine, path.residency);
    LoopAnalysis& loop = results.emplace_back(
        LoopAnalysis{.estimate = {offset_of(each, function), each.depth,
                                  static_cast<std::uint64_t>(state.shared), path.split_fetches,
                                  static_cast<std::uint64_t>(state.alone)},
                     .first_block = each.first,
                     .residency = path.residency,
                     .issue_cycles = issue_cycles(path.ops, machine)});
    fill_units(loop, path);
    fill_steps(loop, path, machine, state);
    loop.lost[static_cast<unsigned>(Stall::other_workgroups)] = state.shared - state.alone;
    if (request.has_timeline) loop.timeline = timeline_of(path, machine);
  }
  return results;
}

}  // namespace wavehone::timing
