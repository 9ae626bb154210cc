// When the accesses of one side of one node complete, by its counters and waits.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "isa/counters.h"
#include "prover/flow/product_cfg.h"

namespace wavehone::prover {

/// The number of a step in its node, from 1. The node is entered at 0.
using Time = std::uint32_t;
inline constexpr Time never = std::numeric_limits<Time>::max();

/// The instructions that decrement one counter in their order of issue, or else in any order.
struct Queue {
  [[nodiscard]] bool is_ordered() const { return ordering != isa::OrderingClass::unordered; }

  friend auto operator<=>(const Queue&, const Queue&) = default;

  isa::Counter counter = isa::Counter::load;
  isa::OrderingClass ordering = isa::OrderingClass::unordered;
};

/// An access in flight. Its age is the number of later instructions in its queue.
struct InFlight {
  Queue queue;
  Time since = 0;
  unsigned age = 0;  ///< at the time `since`
};

class Timeline {
 public:
  /// Where it is unsure whether an instruction counts, the original is taken to complete early and
  /// the changed side late.
  Timeline(const ir::Function& function, std::span<const Step> steps, Side side);

  [[nodiscard]] Time time_of(const Step* step) const {
    return static_cast<Time>(step - steps_.data()) + 1;
  }
  /// The first wait that completes `access`.
  [[nodiscard]] Time awaited(const InFlight& access) const;
  /// When so many instructions have followed `access` that the counter has no room for it. The
  /// hardware stalls the last of them until `access` has completed.
  [[nodiscard]] Time displaced(const InFlight& access) const;
  /// The age of `access` just before `time`, up to the counter's capacity.
  [[nodiscard]] unsigned age_at(const InFlight& access, Time time) const;

 private:
  struct TimedWait {
    Time time = 0;
    unsigned limit = 0;
  };

  [[nodiscard]] std::span<const Time> followers_of(const InFlight& access) const;

  const isa::Target* target_;
  std::span<const Step> steps_;
  std::map<Queue, std::vector<Time>> issues_;  ///< of the ordered queues
  std::map<isa::Counter, std::vector<TimedWait>> waits_;
};

}  // namespace wavehone::prover
