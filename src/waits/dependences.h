// Counter waits as dependences.
//
// A wait's count means something only at its place: `vmcnt(2)` completes all but the last two
// accesses. To move instructions, a pass lifts each wait into the accesses that later instructions
// need to be complete, and emits waits again with the counts that the new order needs. Accesses
// stay in their block, and those of one queue keep their order.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

#include "ir/function.h"
#include "isa/counters.h"

namespace wavehone::waits {

/// The accesses of one ordering class on one counter.
using Queue = std::uint8_t;
inline constexpr unsigned queues_per_counter =
    static_cast<unsigned>(isa::OrderingClass::parameter_export) + 1;
inline constexpr unsigned queue_count = isa::counter_count * queues_per_counter;

/// An access's place in its queue. A block's own accesses are numbered from 1, and those that were
/// issued before the block from 0 down.
struct Ticket {
  [[nodiscard]] isa::Counter counter() const {
    return static_cast<isa::Counter>(queue / queues_per_counter);
  }
  [[nodiscard]] bool is_ordered() const { return queue % queues_per_counter != 0; }

  Queue queue = 0;
  int number = 0;
};
using Tickets = SmallVector<Ticket, 2>;

/// Adds `ticket`, unless a later one of its queue is there already.
void add(Tickets& tickets, Ticket ticket);

/// How far each queue has got at one point of a block.
class Progress {
 public:
  /// Says that accesses from before the block may be in flight.
  void inherit(Queue queue);
  void issue(Ticket ticket) { issued_[ticket.queue] = ticket.number; }
  void wait(const isa::Wait& wait);

  [[nodiscard]] int issued(Queue queue) const { return issued_[queue]; }
  [[nodiscard]] int completed(Queue queue) const { return completed_[queue]; }
  [[nodiscard]] bool is_complete(Ticket ticket) const {
    return ticket.number <= completed_[ticket.queue];
  }
  /// The largest count that shows the access to be complete.
  [[nodiscard]] unsigned count_for(Ticket ticket) const {
    return ticket.is_ordered() ? issued_[ticket.queue] - ticket.number : 0;
  }

 private:
  std::array<int, queue_count> issued_{};
  std::array<int, queue_count> completed_{};
};

/// What may be in flight where a block starts.
struct BlockEntry {
  struct HeldRegister {
    mc::Register value;
    Ticket ticket;
    isa::CounterEvent event;
  };

  Progress progress;
  std::vector<HeldRegister> registers;
  /// The queues that may hold a store, a direct-to-LDS load, or another instruction whose
  /// completion later loads may rely on.
  std::bitset<queue_count> stores;
};

/// By block.
std::vector<BlockEntry> find_block_entries(const ir::Function& function);

/// Whether an access may be in flight whose place in a queue is not known: a message, an access of
/// a caller or a callee, or a flat access, which LLVM counts in two queues though it may use one.
/// The function's waits must then stay, as they must if one takes its count from a register.
bool has_untracked_accesses(const ir::Function& function);

/// What a counter wait waits for, if a new instruction could take its place.
std::optional<isa::Wait> movable_wait(const ir::Instruction& instruction,
                                      const isa::Target& target);

/// Follows a block in its input order, and says which completions each instruction relies on to
/// keep the order of memory. Waits that only guard registers are left out.
class WaitLifter {
 public:
  /// Unless `may_synchronise`, a load need not wait for earlier loads.
  WaitLifter(const BlockEntry& entry, const isa::Target& target, bool may_synchronise);

  /// The accesses that must be complete before `instruction`, if it comes next.
  [[nodiscard]] Tickets needs_of(const ir::Instruction& instruction) const;
  /// All that has completed so far. Fences, stores and the block's end need it.
  [[nodiscard]] Tickets completed() const;
  /// Passes `instruction`, and returns its own tickets.
  Tickets advance(const ir::Instruction& instruction);

 private:
  [[nodiscard]] Tickets completed_stores() const;

  const BlockEntry& entry_;
  const isa::Target& target_;
  bool may_synchronise_;
  Progress progress_;
  std::array<std::vector<int>, queue_count> stores_;  ///< the numbers of the block's own
};

}  // namespace wavehone::waits
