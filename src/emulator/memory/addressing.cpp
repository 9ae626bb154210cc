#include "emulator/memory/addressing.h"

#include <algorithm>

#include "emulator/fault.h"

namespace wavehone::emulator::memory {

bool LaneAddresses::read(unsigned lane, unsigned size, Dwords& data, bool is_atomic) const {
  const std::span bytes = std::as_writable_bytes(std::span(data));
  bool is_complete = true;
  for (unsigned done = 0; done < size;) {
    const Place place = at(lane, done, size - done, Access::read);
    const std::span piece = std::as_bytes(place.bytes);
    notify(wave_, place, lane, nullptr, is_atomic);
    std::ranges::copy(piece, bytes.subspan(done).begin());
    is_complete = is_complete && !piece.empty();
    done += piece.empty() ? 4 : static_cast<unsigned>(piece.size());
  }
  return is_complete;
}

void LaneAddresses::write(unsigned lane, unsigned size, const Dwords& data, bool is_atomic) const {
  const auto bytes = std::bit_cast<std::array<char, sizeof data>>(data);
  for (unsigned done = 0; done < size;) {
    const Place place = at(lane, done, size - done, Access::write);
    notify(wave_, place, lane, &bytes[done], is_atomic);
    std::copy_n(&bytes[done], place.bytes.size(), place.bytes.begin());
    done += place.bytes.empty() ? 4 : static_cast<unsigned>(place.bytes.size());
  }
}

void notify(const Wave& wave, const Transfer& transfer) {
  for (MemoryObserver* observer : wave.group.observers) observer->observe(wave, transfer);
}

void notify(const Wave& wave, const Place& place, unsigned lane, const char* stored,
            bool is_atomic) {
  if (place.bytes.empty()) return;
  const auto size = static_cast<std::uint8_t>(place.bytes.size());
  const ByteRun run{place.address,      size,  static_cast<std::uint8_t>(lane), size,
                    place.bytes.data(), stored};
  notify(wave, {place.space, stored != nullptr, is_atomic, place.is_constant, {&run, 1}});
}

Place place_of(const Wave& wave, std::uint64_t address, std::span<char> bytes) {
  const std::uint64_t in_scratch = address - wave.scratch_address;
  if (in_scratch < std::uint64_t{wave.scratch_bytes} * wave.lanes())
    return {bytes, Space::scratch, in_scratch};
  return {bytes, Space::global, address, wave.memory.is_constant(address)};
}

Place memory_at(Wave& wave, std::optional<unsigned> lane, std::uint64_t address, unsigned size,
                Access access) {
  return place_of(wave, address, wave.memory.at(address, size, access, lane));
}

Place lds_at(Wave& wave, std::optional<unsigned> lane, std::uint32_t address, unsigned size,
             Access access) {
  Bytes& lds = wave.group.lds;
  if (std::uint64_t{address} + size > lds.size()) {
    fault_in_lane(lane, "{} {} bytes at offset {} of LDS, which has {} bytes",
                  access == Access::read ? "reads" : "writes", size, address, lds.size());
  }
  return {std::span(lds).subspan(address, size), Space::lds, address};
}

FloatRules lds_atomic_rules(const Wave& wave, FloatAtomic atomic) {
  const FloatRules mode = wave.float_rules(atomic.bits);
  return {.keeps_denormal_sources = mode.keeps_denormal_sources,
          .keeps_denormal_results = mode.keeps_denormal_results};
}

/// Before gfx12, the L2 cache's 32-bit adder flushes. Only comparisons, and only on gfx10 and
/// gfx11, follow MODE.
FloatRules global_atomic_rules(const Wave& wave, FloatAtomic atomic) {
  if (!atomic.adds && wave.target().is(isa::on::gfx10 | isa::on::gfx11))
    return lds_atomic_rules(wave, atomic);
  const bool keeps = atomic.bits != 32 || wave.target().is(isa::on::gfx12);
  return {.keeps_denormal_sources = keeps, .keeps_denormal_results = keeps};
}

}  // namespace wavehone::emulator::memory
