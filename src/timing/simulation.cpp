#include "timing/simulation.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace wavehone::timing {
namespace {

/// Several waves that repeat one sequence of ops. Each step issues the earliest instruction. A tie
/// goes to the higher priority, and then to the older wave.
class Simulator {
 public:
  Simulator(Ops ops, const Machine& machine, Residency residency)
      : ops_(ops),
        barrier_(barrier_cycles(machine, residency)),
        group_size_(residency.workgroup_waves),
        simd_(machine),
        waves_(residency.waves, Running{Wave(machine)}) {
    for (unsigned index = 0; residency.is_ping_pong && index < waves_.size(); ++index)
      waves_[index].is_at_barrier = 2 * (index % group_size_) >= group_size_;
  }

  Issue step() {
    Issue best;
    const Running* chosen = nullptr;
    for (unsigned index = 0; index < waves_.size(); ++index) {
      const Running& each = waves_[index];
      if (each.is_at_barrier) continue;
      Constraint ready = simd_.earliest(each.wave, ops_[each.op]);
      ready.delay_to(each.released);
      if (chosen == nullptr || ready.time < best.issued.time ||
          (ready.time == best.issued.time && each.wave.priority > chosen->wave.priority)) {
        chosen = &each;
        best = {index, each.trip, each.op, each.wave.next.time, ready};
      }
    }
    Running& running = waves_[best.wave];
    best.service = simd_.issue(running.wave, ops_[best.op], best.op, best.issued.time);
    if (ops_[best.op].kind == SchedClass::barrier) arrive(best);
    if (++running.op == ops_.size()) {
      running.op = 0;
      ++running.trip;
    }
    return best;
  }

 private:
  struct Running {
    Wave wave;
    unsigned trip = 0;
    std::uint32_t op = 0;
    bool is_at_barrier = false;
    Constraint released;  ///< from its last barrier
  };

  void arrive(const Issue& arrival) {
    waves_[arrival.wave].is_at_barrier = true;
    const std::size_t first = arrival.wave - arrival.wave % group_size_;
    const auto group =
        std::span(waves_).subspan(first, std::min(group_size_, waves_.size() - first));
    if (!std::ranges::all_of(group, &Running::is_at_barrier)) return;
    for (Running& each : group) {
      each.is_at_barrier = false;
      each.released = {arrival.issued.time + barrier_, arrival.op, Stall::barrier};
    }
  }

  Ops ops_;
  Cycle barrier_;
  std::size_t group_size_;
  Simd simd_;
  std::vector<Running> waves_;
};

/// Mean-value analysis of a closed queueing network: each of `groups` workgroups needs the busiest
/// unit for `service` out of every `alone` cycles, and queues behind the others for it.
Cycle among_workgroups(Cycle alone, Cycle service, double groups) {
  if (service == 0) return alone;
  const auto demand = static_cast<double>(service);
  const auto elsewhere = static_cast<double>(alone - service);
  auto period = static_cast<double>(alone);
  double queued = demand / period;
  for (unsigned count = 2; count - 1 < groups; ++count) {
    const double residence = demand * (1 + queued);
    // A last, partial workgroup counts in proportion.
    period = std::lerp(period, elsewhere + residence, std::min(groups - (count - 1), 1.0));
    queued = count * residence / (elsewhere + residence);
  }
  return std::llround(period);
}

/// Without a barrier, the waves of a workgroup drift apart like those of different workgroups.
Residency workgroup_of(Ops ops, Residency residency) {
  if (std::ranges::count(ops, SchedClass::barrier, &Op::kind) == 0) return {};
  residency.waves = residency.workgroup_waves;
  return residency;
}

void share(SteadyState& state, Ops ops, Residency residency) {
  const Cycle service = std::ranges::max(demand_of(ops)) * state.workgroup.waves;
  state.alone = std::max(state.alone, service);
  state.shared = among_workgroups(state.alone, service,
                                  static_cast<double>(residency.waves) / state.workgroup.waves);
}

/// A short loop needs more trips to fill the queues, and may wait for loads of several trips ago.
unsigned trips_for(Ops ops) { return ops.size() <= 48 ? 24 : 4; }

}  // namespace

Demand demand_of(Ops ops) {
  Demand demand{};
  const auto of = [&](Unit unit) -> Cycle& { return demand[static_cast<unsigned>(unit)]; };
  Cycle packed = 0;
  for (const Op& op : ops) {
    if (op.unit != Unit::none) of(op.unit) += op.busy;
    of(Unit::valu) += op.valu_busy;
    if (op.kind == SchedClass::packed_f32) packed += op.busy;
  }
  // No MFMA runs beside a packed f32 instruction, from whichever wave.
  if (of(Unit::matrix) != 0) of(Unit::matrix) += packed;
  return demand;
}

Cycle barrier_cycles(const Machine& machine, Residency residency) {
  return machine.model().barrier + machine.model().barrier_skew * residency.workgroup_waves;
}

void simulate(Ops ops, const Machine& machine, Residency residency, unsigned trips,
              IssueObserver observe) {
  if (ops.empty()) return;
  Simulator simulator(ops, machine, residency);
  for (Issue issue; issue.wave != 0 || issue.trip < trips;) observe(issue = simulator.step());
}

SteadyState steady_state(Ops ops, const Machine& machine, Residency residency) {
  SteadyState state{workgroup_of(ops, residency), trips_for(ops)};
  const unsigned warm_up = state.trips / 2;
  Cycle start = 0;
  simulate(ops, machine, state.workgroup, state.trips, [&](const Issue& issue) {
    if (issue.op != 0 || issue.wave != 0) return;
    if (issue.trip == warm_up) start = issue.issued.time;
    if (issue.trip == state.trips) state.alone = (issue.issued.time - start) / warm_up;
  });
  share(state, ops, residency);
  return state;
}

Cycle issue_cycles(Ops ops, const Machine& machine) {
  Simd simd(machine, true);
  Wave wave(machine);
  const auto run_trip = [&] {
    for (const Op& op : ops) simd.issue(wave, op, 0, simd.earliest(wave, op).time);
    return wave.next.time;
  };
  const Cycle first = run_trip();
  return run_trip() - first;
}

Cycle straight_line_cycles(Ops ops, const Machine& machine, Residency residency) {
  SteadyState state{workgroup_of(ops, residency), 1};
  simulate(ops, machine, state.workgroup, 1, [&](const Issue& issue) {
    if (issue.trip == 0) state.alone = issue.issued.time + ops[issue.op].issue;
  });
  share(state, ops, residency);
  return state.shared;
}

}  // namespace wavehone::timing
