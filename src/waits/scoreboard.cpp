#include "waits/scoreboard.h"

#include <algorithm>

namespace wavehone::waits {

void Scoreboard::mark(mc::Register registers) {
  pending_units_.add(registers);
  // These sources are aliases of VCC and SCC, with units of their own.
  if (registers.overlaps(mc::named::scc)) mark(mc::named::src_scc);
  if (registers.overlaps(mc::named::vcc)) mark(mc::named::src_vccz);
}

template <typename Predicate>
void Scoreboard::retire(Predicate is_done) {
  const std::size_t retired = std::erase_if(pending_, [&](const PendingAccess& access) {
    if (!is_done(access)) return false;
    if (access.is_on_lds()) note_lds_data();
    return true;
  });
  if (retired == 0) return;
  pending_units_ = {};
  for (const PendingAccess& access : pending_) mark(access.registers);
}

/// Of two accesses to the same thing, the one with fewer younger accesses completes last.
bool Scoreboard::merge(PendingAccess access, std::int32_t age) {
  access.issued = now_ - age;
  const auto is_same = [&](const PendingAccess& other) {
    return other.on == access.on && other.registers == access.registers &&
           other.event == access.event && (!access.is_on_lds() || other.owner == access.owner);
  };
  const bool is_new =
      access.on == PendingAccess::On::registers && !may_be_pending(access.registers);
  const auto same = is_new ? pending_.end() : std::ranges::find_if(pending_, is_same);
  if (same == pending_.end()) {
    pending_.push_back(access);
    mark(access.registers);
    return true;
  }
  const bool ends_later = access.younger < same->younger;
  const bool is_younger = access.issued > same->issued;
  const std::int32_t latest = std::max(same->issued, access.issued);
  if (ends_later) *same = access;
  same->issued = latest;
  return ends_later || is_younger;
}

void Scoreboard::count(isa::CounterEvent event, const isa::Target& target) {
  if (event.queue == isa::OrderingClass::unordered) return;
  const unsigned capacity = isa::capacity_of(event.counter, target);
  const auto is_ahead = [&](const PendingAccess& access) {
    return access.event.counter == event.counter && access.event.queue == event.queue;
  };
  bool is_full = false;
  for (PendingAccess& access : pending_) {
    if (is_ahead(access) && ++access.younger >= capacity) is_full = true;
  }
  if (!is_full) return;
  retire(
      [&](const PendingAccess& access) { return is_ahead(access) && access.younger >= capacity; });
}

void Scoreboard::wait(const isa::Wait& wait) {
  retire([&](const PendingAccess& access) { return access.younger >= wait[access.event.counter]; });
}

void Scoreboard::complete(ir::Position owner) {
  retire([&](const PendingAccess& access) { return access.owner == owner; });
}

bool Scoreboard::join(const Scoreboard& other) {
  bool has_changed = other.has_lds_data_ && !has_lds_data_;
  if (has_changed) note_lds_data();
  for (const PendingAccess& access : other.pending_) {
    if (merge(access, other.age_of(access))) has_changed = true;
  }
  return has_changed;
}

}  // namespace wavehone::waits
