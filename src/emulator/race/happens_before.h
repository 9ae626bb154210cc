// The happens-before order among the accesses of a workgroup's waves, as vector clocks.
//
// A wave's accesses complete later than they issue, and in order only within a queue. A clock
// therefore has an entry for each queue of each wave, and one more for the order of issue.
#pragma once

#include <span>
#include <vector>

#include "emulator/race/counters.h"

namespace wavehone::emulator::race {

/// A `Queue`, or `issue_order` for an access that other waves see as soon as it issues.
using Timeline = std::uint8_t;
inline constexpr Timeline issue_order = 0;

constexpr Timeline timeline_of(Queue queue) { return static_cast<Timeline>(queue) + 1; }
constexpr Queue queue_of(Timeline timeline) { return static_cast<Queue>(timeline - 1); }

/// Identifies one execution of a memory instruction.
struct Event {
  Time time = 0;
  std::uint8_t wave = 0;
  Timeline timeline = 0;
};

class HappensBefore {
 public:
  HappensBefore(unsigned waves, unsigned queues);

  /// Whether `event` is complete, and ordered before what `wave` does next.
  [[nodiscard]] bool precedes(Event event, unsigned wave) const {
    return event.time <= clocks_[wave * width_ + entry_of(event)];
  }
  /// Whether `event` precedes all waves, as of the last call of `update_horizon`.
  [[nodiscard]] bool is_retired(Event event) const {
    return event.time <= horizon_[entry_of(event)];
  }
  void update_horizon();

  /// Records that `event`, and all before it on its timeline, are complete.
  void complete(Event event) { clocks_[event.wave * width_ + entry_of(event)] = event.time; }

  void signal_barrier(unsigned wave);
  /// All waves have signalled or ended.
  void complete_barrier() { passed_ = signalled_; }
  void pass_barrier(unsigned wave);
  /// An ended wave has completed its accesses, and counts as having reached every later barrier.
  void end(unsigned wave);

  /// Any write may be the release of a flag, so each write takes a snapshot of its wave's clock.
  void release(Event write);
  /// Orders `wave` after all that preceded `write`.
  void acquire(unsigned wave, Event write);
  /// An atomic continues the release sequence of the write that it modifies.
  void continue_release(Event atomic, Event write);

 private:
  using Clock = std::span<Time>;

  static constexpr unsigned snapshots_per_wave = 64;

  [[nodiscard]] std::size_t entry_of(Event event) const {
    return event.wave * timelines_ + event.timeline;
  }
  Clock own_entries(unsigned wave) { return clock_of(wave).subspan(wave * timelines_, timelines_); }
  static std::size_t slot_of(Event write) {
    return write.wave * snapshots_per_wave + write.time % snapshots_per_wave;
  }
  Clock clock_of(unsigned wave) { return Clock(clocks_).subspan(wave * width_, width_); }
  /// The writer's present clock stands in for a snapshot that has been overwritten.
  Clock snapshot_of(Event write);

  std::size_t timelines_;  ///< of each wave
  std::size_t width_;
  std::vector<Time> clocks_;
  std::vector<Time> horizon_;
  std::vector<Time> signalled_;
  std::vector<Time> passed_;
  std::vector<Time> snapshots_;
  std::vector<Time> snapshot_times_;
  std::vector<bool> has_ended_;
};

}  // namespace wavehone::emulator::race
