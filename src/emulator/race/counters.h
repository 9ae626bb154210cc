// A wave's memory counters, as queues of the accesses in flight, and the scoreboard of the
// registers that those accesses have yet to write.
#pragma once

#include <deque>
#include <vector>

#include "emulator/race/footprint.h"

namespace wavehone::emulator::race {

/// Numbers the accesses of one wave, from 1.
using Time = std::uint32_t;

/// Nothing unless the instruction waits for memory counters.
std::optional<WaitLimits> wait_limits_of(const ir::Instruction& instruction,
                                         const isa::Target& target);

/// The counter's name in assembly: "vmcnt", "dscnt".
std::string_view counter_name(Queue queue, const isa::Target& target);

class Counters {
 public:
  explicit Counters(const isa::Target& target);

  /// `lanes` are those whose results arrive through `queue`.
  void issue(Queue queue, const Footprint& access, LaneMask lanes, Time time);
  void wait(const WaitLimits& limits);

  /// Nonzero if a load in flight writes the register.
  [[nodiscard]] unsigned pending(RegisterId id) const { return pending_[id]; }
  /// Throws `Fault` if the instruction uses a register that a load in flight writes.
  void check_uses(const Footprint& user, const Wave& wave) const;

  /// All of the queue's accesses up to this time are complete.
  [[nodiscard]] Time completed(Queue queue) const {
    return completed_[static_cast<unsigned>(queue)];
  }

 private:
  struct InFlight {
    const Footprint* access;
    LaneMask lanes;
    Time time;
  };

  void drain(unsigned queue, std::size_t limit);
  void check_use(const Footprint& user, RegisterUse use, unsigned queue, const Wave& wave) const;

  std::array<std::size_t, max_queues> capacities_{};
  std::vector<std::deque<InFlight>> queues_;
  std::array<Time, max_queues> completed_{};
  std::vector<std::uint16_t> pending_;  ///< by register
};

}  // namespace wavehone::emulator::race
