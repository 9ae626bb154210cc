#include "passes/schedule/objective.h"

namespace wavehone::passes::scheduling {

Cycles Surroundings::cycles_with(timing::Ops block, Cycle extra_latency) const {
  std::vector<timing::Op> ops;
  ops.reserve(before.size() + block.size() + after.size());
  ops.insert(ops.end(), before.begin(), before.end());
  ops.insert(ops.end(), block.begin(), block.end());
  if (branch_cycles) ops.back().issue = *branch_cycles;
  ops.insert(ops.end(), after.begin(), after.end());
  for (timing::Op& op : extra_latency == 0 ? std::span<timing::Op>() : ops) {
    if (op.unit == timing::Unit::vmem) op.latency += extra_latency;
  }
  if (is_loop) {
    const timing::SteadyState state = timing::steady_state(ops, machine, residency);
    return {state.alone, state.shared};
  }
  const Cycle cycles = timing::straight_line_cycles(ops, machine, residency);
  return {cycles, cycles};
}

Timings Surroundings::timings_with(timing::Ops block) const {
  return {cycles_with(block), cycles_with(block, memory_latency()),
          cycles_with(block, -memory_latency() / 2)};
}

}  // namespace wavehone::passes::scheduling
