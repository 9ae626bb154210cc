#include "prover/memory/timeline.h"

#include <algorithm>
#include <ranges>

#include "prover/memory/counters.h"

namespace wavehone::prover {

Timeline::Timeline(const ir::Function& function, std::span<const Step> steps, Side side)
    : target_(&function.target()), steps_(steps) {
  for (const Step& step : steps) {
    if (step.leaves) continue;
    const ir::Instruction& instruction = function[*step.at];
    const bool counts = side == Side::original || is_surely_counted(*instruction.opcode);
    for (const isa::CounterEvent event : all_counter_events(instruction, *target_)) {
      const Queue queue{event.counter, event.queue};
      if (queue.is_ordered() && counts) issues_[queue].push_back(time_of(&step));
    }
    const std::optional<isa::Wait> wait = wait_of(instruction, *target_);
    for (unsigned index = 0; wait && index < isa::counter_count; ++index) {
      const auto counter = static_cast<isa::Counter>(index);
      if ((*wait)[counter] != isa::Wait::no_limit)
        waits_[counter].push_back({time_of(&step), (*wait)[counter]});
    }
  }
}

std::span<const Time> Timeline::followers_of(const InFlight& access) const {
  const auto issues = issues_.find(access.queue);
  if (issues == issues_.end()) return {};
  return {std::ranges::upper_bound(issues->second, access.since), issues->second.end()};
}

Time Timeline::awaited(const InFlight& access) const {
  const auto waits = waits_.find(access.queue.counter);
  if (waits == waits_.end()) return never;
  const std::span<const Time> followers = followers_of(access);
  const auto first = std::ranges::upper_bound(waits->second, access.since, {}, &TimedWait::time);
  for (const auto [time, limit] : std::ranges::subrange(first, waits->second.end())) {
    if (limit <= access.age) return time;
    const unsigned needed = limit - access.age;
    if (needed <= followers.size() && followers[needed - 1] < time) return time;
  }
  return never;
}

Time Timeline::displaced(const InFlight& access) const {
  if (!access.queue.is_ordered()) return never;
  const unsigned capacity = isa::capacity_of(access.queue.counter, *target_);
  if (access.age >= capacity) return access.since;
  const std::span<const Time> followers = followers_of(access);
  const unsigned needed = capacity - access.age;
  return needed <= followers.size() ? followers[needed - 1] : never;
}

unsigned Timeline::age_at(const InFlight& access, Time time) const {
  const std::span<const Time> followers = followers_of(access);
  const auto younger =
      static_cast<unsigned>(std::ranges::lower_bound(followers, time) - followers.begin());
  return std::min(access.age + younger, isa::capacity_of(access.queue.counter, *target_));
}

}  // namespace wavehone::prover
