// The memory instructions that may be in flight at one point of a function.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ir/module.h"
#include "isa/counters.h"
#include "isa/reg_unit.h"
#include "waits/lds_dma.h"

namespace wavehone::waits {

/// A resource that one instruction uses until one counter shows that the instruction is done.
struct PendingAccess {
  enum class On : std::uint8_t {
    registers,
    lds,               ///< that a direct-to-LDS load fills
    scratch,           ///< that a store writes
    possibly_scratch,  ///< that a flat store, or a callee's store, may write
    any_load,          ///< no resource; one entry stands for all such accesses of a queue
    any_store,         ///< likewise, for the accesses that later loads may rely on
  };

  [[nodiscard]] bool is_on_lds() const { return on == On::lds; }

  ir::Position owner;
  On on = On::registers;
  mc::Register registers;
  LdsRange filled;
  isa::CounterEvent event;
  /// The minimum, over all paths, of the later accesses in its ordering class. They cannot complete
  /// first, so this access is complete once the counter has fallen to this number.
  std::uint8_t younger = 0;
  std::int32_t issued = 0;  ///< on its `Scoreboard`'s clock; the latest over all paths
};

/// Whether an instruction keeps using this operand until the counter of `event` falls.
inline bool is_held_by(isa::CounterEvent event, const ir::Operand& operand) {
  if (!event.guards_sources) return operand.is_definition();
  return operand.is_use() && (operand.reg().is_vector() || operand.overlaps(mc::named::exec));
}

class Scoreboard {
 public:
  [[nodiscard]] std::span<const PendingAccess> pending() const { return pending_; }

  /// A quick test: if it is false, no pending access uses `registers`.
  [[nodiscard]] bool may_be_pending(mc::Register registers) const {
    return pending_units_.overlaps(registers);
  }

  [[nodiscard]] const isa::RegSet& pending_units() const { return pending_units_; }
  /// Whether, on some path, something may have finished writing LDS.
  [[nodiscard]] bool has_lds_data() const { return has_lds_data_; }
  void note_lds_data() { has_lds_data_ = true; }

  void advance(unsigned wait_states) { now_ += static_cast<std::int32_t>(wait_states); }
  /// In wait states.
  [[nodiscard]] std::int32_t age_of(const PendingAccess& access) const {
    return now_ - access.issued;
  }

  /// Counts one more access. A full counter retires its oldest accesses.
  void count(isa::CounterEvent event, const isa::Target& target);
  void add(const PendingAccess& access) { merge(access, 0); }
  void wait(const isa::Wait& wait);
  /// Retires the pending accesses of one instruction.
  void complete(ir::Position owner);

  /// Adds what is in flight on another path. Returns whether the state changed.
  bool join(const Scoreboard& other);

 private:
  bool merge(PendingAccess access, std::int32_t age);
  void mark(mc::Register registers);
  template <typename Predicate>
  void retire(Predicate is_done);

  std::vector<PendingAccess> pending_;
  isa::RegSet pending_units_;
  std::int32_t now_ = 0;
  bool has_lds_data_ = false;
};

}  // namespace wavehone::waits
