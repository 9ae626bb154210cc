// Follows one memory access along one path, where a `Scoreboard` follows all along every path.
#pragma once

#include <optional>

#include "ir/effects.h"
#include "ir/entry.h"

namespace wavehone::waits {

/// A callee is assumed to wait for everything, unless the CFG leads into it.
inline bool calls_unknown_code(const ir::Instruction& instruction, const ir::Block& block) {
  return block.is_exit && ir::is_call(instruction);
}

/// What one instruction does to the counters.
struct CounterEffect {
  CounterEffect(const ir::Instruction& instruction, const ir::Block& block,
                const isa::Target& target)
      : wait(calls_unknown_code(instruction, block) ? isa::Wait::for_everything()
                                                    : ir::wait_of(instruction, target)) {
    if (isa::may_be_counted(*instruction.opcode)) events = ir::counter_events(instruction, target);
  }

  [[nodiscard]] bool empty() const { return !wait && events.empty(); }

  std::optional<isa::Wait> wait;
  isa::CounterEvents events;
};

struct InFlight {
  /// Passes a later instruction. Returns whether the access may still be in flight.
  bool survives(const CounterEffect& effect, const isa::Target& target) {
    if (effect.wait && younger >= (*effect.wait)[event.counter]) return false;
    for (const isa::CounterEvent later : effect.events) {
      const bool is_behind = event.queue != isa::OrderingClass::unordered &&
                             later.counter == event.counter && later.queue == event.queue;
      if (is_behind && ++younger >= isa::capacity_of(event.counter, target)) return false;
    }
    return true;
  }

  isa::CounterEvent event;
  unsigned younger = 0;  ///< the later accesses of its ordering class
};

}  // namespace wavehone::waits
