#include "timing/pipeline.h"

#include <algorithm>
#include <span>

namespace wavehone::timing {
namespace {

constexpr unsigned index_of(Unit unit) { return static_cast<unsigned>(unit); }

/// By unit.
constexpr std::array busy_causes{Stall::scalar_busy, Stall::valu_busy, Stall::valu_busy,
                                 Stall::matrix_busy, Stall::lds_queue, Stall::vmem_queue,
                                 Stall::none};

bool is_memory(Unit unit) { return unit == Unit::lds || unit == Unit::vmem; }

Stall wait_cause(const Op& access) {
  if (access.unit == Unit::lds) return Stall::lds_wait;
  return access.unit == Unit::vmem ? Stall::vmem_wait : Stall::smem_wait;
}

}  // namespace

Constraint Simd::unit_ready(const Op& op) const {
  Constraint ready = free_[index_of(op.unit)];
  if (is_memory(op.unit)) ready.time = has_ideal_memory_ ? 0 : ready.time - op.backlog;
  if (op.unit == Unit::matrix) ready.delay_to(free_[index_of(Unit::valu)]);
  if (op.kind == SchedClass::packed_f32) ready.delay_to(next_packed_);
  return ready;
}

Constraint Simd::counters_ready(const Wave& wave, const Op& op) const {
  Constraint ready;
  for (unsigned index = 0; index < isa::counter_count; ++index) {
    const auto counter = static_cast<isa::Counter>(index);
    // An access stalls while its counter is full.
    const unsigned limit =
        op.counters.has(counter) ? machine_->capacity(counter) - 1 : op.wait[counter];
    ready.delay_to(wave.counters[index].falls_to(limit));
  }
  // A wait's own issue time passes while it waits.
  if (op.kind == SchedClass::wait) ready.time -= op.issue;
  return ready;
}

Constraint Simd::earliest(const Wave& wave, const Op& op) const {
  Constraint ready = wave.next;
  if (op.kind == SchedClass::branch) ready.delay_to(wave.next_branch);
  if (op.unit == Unit::scalar) ready.delay_to(wave.next_salu);
  if (op.unit == Unit::lds) ready.delay_to(wave.next_lds);
  if (op.unit == Unit::vmem) ready.delay_to(wave.next_vmem);
  if (op.unit != Unit::none) ready.delay_to(unit_ready(op));
  if (!has_ideal_memory_ && (op.kind == SchedClass::wait || !op.counters.empty()))
    ready.delay_to(counters_ready(wave, op));
  for (const UnitRange range : std::span(op.reads).first(op.read_count)) {
    for (unsigned unit = range.first; unit < range.end; ++unit) ready.delay_to(wave.results[unit]);
  }
  return ready;
}

Service Simd::serve(const Op& op, std::uint32_t number, Cycle time) {
  Constraint& free = free_[index_of(op.unit)];
  // SIMDs are never quite in step, so the first access of a burst finds an idle path to itself.
  const Cycle start = is_memory(op.unit) ? std::max(free.time, time - op.busy / 2) : time;
  free = {start + op.busy, number, busy_causes[index_of(op.unit)]};
  if (op.unit == Unit::matrix) {
    free_[index_of(Unit::valu)] = {time + op.valu_busy, number, Stall::matrix_busy};
    next_packed_ = {free.time + machine_->model().matrix_to_packed, number, Stall::matrix_busy};
  }
  return {std::max(start, time), std::max(start, time) + op.latency};
}

Service Simd::issue(Wave& wave, const Op& op, std::uint32_t number, Cycle time) {
  const Service service = serve(op, number, time);
  wave.next = {time + op.issue, number, Stall::none};
  const auto after = [&](unsigned cycles) {
    return Constraint{time + cycles, number, Stall::dependence};
  };
  wave.next_salu.delay_to(after(op.gaps.salu));
  wave.next_branch.delay_to(after(op.gaps.branch));
  wave.next_lds.delay_to(after(op.gaps.lds));
  wave.next_vmem.delay_to(after(op.gaps.vmem));
  wave.priority = op.priority.value_or(wave.priority);
  for (unsigned index = 0; !op.counters.empty() && index < isa::counter_count; ++index) {
    if (op.counters.has(static_cast<isa::Counter>(index)))
      wave.counters[index].push({service.done, number, wait_cause(op)});
  }
  for (const UnitRange range : std::span(op.writes).first(op.write_count))
    std::fill(&wave.results[range.first], &wave.results[range.end - 1] + 1, after(op.latency));
  return service;
}

}  // namespace wavehone::timing
