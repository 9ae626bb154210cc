#include "emulator/race/happens_before.h"

#include <algorithm>
#include <limits>

namespace wavehone::emulator::race {
namespace {

constexpr Time end_of_time = std::numeric_limits<Time>::max();

void join(std::span<Time> clock, std::span<const Time> other) {
  for (std::size_t entry = 0; entry < clock.size(); ++entry)
    clock[entry] = std::max(clock[entry], other[entry]);
}

}  // namespace

HappensBefore::HappensBefore(unsigned waves, unsigned queues)
    : timelines_(queues + 1),
      width_(waves * timelines_),
      clocks_(waves * width_),
      horizon_(width_),
      signalled_(width_),
      passed_(width_),
      snapshots_(waves * width_ * snapshots_per_wave),
      snapshot_times_(std::size_t{waves} * snapshots_per_wave),
      has_ended_(waves) {}

void HappensBefore::update_horizon() {
  std::ranges::fill(horizon_, end_of_time);
  for (unsigned wave = 0; wave < has_ended_.size(); ++wave) {
    if (has_ended_[wave]) continue;
    const Clock clock = clock_of(wave);
    for (std::size_t entry = 0; entry < width_; ++entry)
      horizon_[entry] = std::min(horizon_[entry], clock[entry]);
  }
}

void HappensBefore::signal_barrier(unsigned wave) { join(signalled_, clock_of(wave)); }
void HappensBefore::pass_barrier(unsigned wave) { join(clock_of(wave), passed_); }

void HappensBefore::end(unsigned wave) {
  std::ranges::fill(own_entries(wave), end_of_time);
  signal_barrier(wave);
  has_ended_[wave] = true;
}

HappensBefore::Clock HappensBefore::snapshot_of(Event write) {
  if (snapshot_times_[slot_of(write)] != write.time) return clock_of(write.wave);
  return Clock(snapshots_).subspan(slot_of(write) * width_, width_);
}

void HappensBefore::release(Event write) {
  if (std::exchange(snapshot_times_[slot_of(write)], write.time) == write.time) return;
  const Clock snapshot = snapshot_of(write);
  std::ranges::copy(clock_of(write.wave), snapshot.begin());
  // LDS executes a wave's accesses in order, so a flag there needs no wait for the data there.
  if (write.timeline == timeline_of(Queue::lds)) snapshot[entry_of(write)] = write.time;
}

void HappensBefore::acquire(unsigned wave, Event write) {
  // The wave's own entries must keep to what its waits have covered.
  const Clock own = own_entries(wave);
  std::array<Time, max_queues + 1> kept{};
  std::ranges::copy(own, kept.begin());
  join(clock_of(wave), snapshot_of(write));
  std::copy_n(kept.begin(), own.size(), own.begin());
}

void HappensBefore::continue_release(Event atomic, Event write) {
  join(snapshot_of(atomic), snapshot_of(write));
}

}  // namespace wavehone::emulator::race
