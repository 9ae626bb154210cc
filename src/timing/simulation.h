// Runs a sequence of ops on the waves of one SIMD.
//
// The waves of a workgroup are tied together by its barriers, so they are simulated instruction by
// instruction. Other workgroups start at unrelated times, and no one interleaving with them is
// typical. Their share is the mean over all interleavings, from a queueing model. That keeps the
// estimate steady: a small change to the code gives a small change in cycles.
#pragma once

#include <array>
#include <span>

#include <llvm/ADT/STLFunctionalExtras.h>

#include "timing/launch.h"
#include "timing/pipeline.h"

namespace wavehone::timing {

using Ops = std::span<const Op>;

/// The cycles for which one wave's pass over some ops holds each unit.
using Demand = std::array<Cycle, isa::execution_unit_count>;
Demand demand_of(Ops ops);

/// From the last wave's arrival at a barrier until all go on.
Cycle barrier_cycles(const Machine& machine, Residency residency);

struct Issue {
  unsigned wave = 0;
  unsigned trip = 0;
  std::uint32_t op = 0;
  Cycle ready = 0;  ///< when the wave's previous instruction was done issuing
  Constraint issued;
  Service service;
};
using IssueObserver = llvm::function_ref<void(const Issue&)>;

/// Repeats `ops` on every wave of `residency`, until the first wave has issued `trips` trips.
void simulate(Ops ops, const Machine& machine, Residency residency, unsigned trips,
              IssueObserver observe);

struct SteadyState {
  Residency workgroup;  ///< the waves that were simulated
  unsigned trips = 0;   ///< that were simulated; the first half fills the queues
  Cycle alone = 0;      ///< one trip, with no other workgroup on the SIMD
  Cycle shared = 0;     ///< one trip, among all the resident waves
};

/// For a loop with the body `ops`.
SteadyState steady_state(Ops ops, const Machine& machine, Residency residency);

/// One trip of a wave that has the SIMD to itself, and never waits for memory or at a barrier.
Cycle issue_cycles(Ops ops, const Machine& machine);

/// One wave's time through code that runs once, from an idle SIMD and among all resident waves.
Cycle straight_line_cycles(Ops ops, const Machine& machine, Residency residency);

}  // namespace wavehone::timing
