#include "hazards/counter_state.h"

#include <algorithm>

namespace wavehone::hazards {

void InFlight::mark(mc::Register registers) {
  const Span span = span_of(registers);
  claimed_[span.word] |= static_cast<std::uint32_t>(span.bits);
  claimed_[span.word + 1] |= static_cast<std::uint32_t>(span.bits >> 32U);
  // These show VCC and SCC under numbers of their own.
  if (registers.overlaps(mc::named::scc)) mark(mc::named::src_scc);
  if (registers.overlaps(mc::named::vcc)) mark(mc::named::src_vccz);
}

template <typename Predicate>
void InFlight::retire(Predicate is_done) {
  const std::size_t retired = std::erase_if(claims_, [&](const Claim& claim) {
    if (!is_done(claim)) return false;
    if (claim.is_on_lds()) note_lds_data();
    return true;
  });
  if (retired == 0) return;
  claimed_ = {};
  for (const Claim& claim : claims_) mark(claim.registers);
}

/// Of two claims on the same thing, the one with fewer followers is the last to be done.
bool InFlight::merge(Claim claim, std::int32_t age) {
  claim.issued = now_ - age;
  const auto is_same = [&](const Claim& other) {
    return other.on == claim.on && other.registers == claim.registers &&
           other.ticket == claim.ticket && (!claim.is_on_lds() || other.owner == claim.owner);
  };
  const bool is_new = claim.on == Claim::On::registers && !may_claim(claim.registers);
  const auto same = is_new ? claims_.end() : std::ranges::find_if(claims_, is_same);
  if (same == claims_.end()) {
    claims_.push_back(claim);
    mark(claim.registers);
    return true;
  }
  const bool ends_later = claim.followers < same->followers;
  const bool is_younger = claim.issued > same->issued;
  const std::int32_t latest = std::max(same->issued, claim.issued);
  if (ends_later) *same = claim;
  same->issued = latest;
  return ends_later || is_younger;
}

void InFlight::count(isa::Ticket ticket, unsigned capacity) {
  if (ticket.queue == isa::Queue::unordered) return;
  const auto is_ahead = [&](const Claim& claim) {
    return claim.ticket.counter == ticket.counter && claim.ticket.queue == ticket.queue;
  };
  bool is_full = false;
  for (Claim& claim : claims_) {
    if (is_ahead(claim) && ++claim.followers >= capacity) is_full = true;
  }
  if (!is_full) return;
  retire([&](const Claim& claim) { return is_ahead(claim) && claim.followers >= capacity; });
}

void InFlight::wait(const isa::Wait& wait) {
  retire([&](const Claim& claim) { return claim.followers >= wait[claim.ticket.counter]; });
}

void InFlight::complete(ir::Position owner) {
  retire([&](const Claim& claim) { return claim.owner == owner; });
}

bool InFlight::join(const InFlight& other) {
  bool has_changed = other.has_lds_data_ && !has_lds_data_;
  if (has_changed) note_lds_data();
  for (const Claim& claim : other.claims_) {
    if (merge(claim, other.age_of(claim))) has_changed = true;
  }
  return has_changed;
}

}  // namespace wavehone::hazards
