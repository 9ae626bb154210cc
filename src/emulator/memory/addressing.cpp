#include "emulator/memory/addressing.h"

#include <algorithm>

#include "emulator/fault.h"

namespace wavehone::emulator::memory {

bool LaneAddresses::read(unsigned lane, unsigned size, Dwords& data) const {
  const std::span bytes = std::as_writable_bytes(std::span(data));
  bool is_complete = true;
  for (unsigned done = 0; done < size;) {
    const std::span piece = std::as_bytes(at(lane, done, size - done, Access::read));
    std::ranges::copy(piece, bytes.subspan(done).begin());
    is_complete = is_complete && !piece.empty();
    done += piece.empty() ? 4 : static_cast<unsigned>(piece.size());
  }
  return is_complete;
}

void LaneAddresses::write(unsigned lane, unsigned size, const Dwords& data) const {
  const std::span bytes = std::as_bytes(std::span(data));
  for (unsigned done = 0; done < size;) {
    const std::span piece = std::as_writable_bytes(at(lane, done, size - done, Access::write));
    std::ranges::copy(bytes.subspan(done, piece.size()), piece.begin());
    done += piece.empty() ? 4 : static_cast<unsigned>(piece.size());
  }
}

std::span<char> lds_at(Wave& wave, unsigned lane, std::uint32_t address, unsigned size,
                       Access access) {
  Bytes& lds = wave.group.lds;
  if (std::uint64_t{address} + size > lds.size()) {
    fault_in_lane(lane, "{} {} bytes at offset {} of LDS, which has {} bytes",
                  access == Access::read ? "reads" : "writes", size, address, lds.size());
  }
  return std::span(lds).subspan(address, size);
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
  const bool keeps = atomic.bits != 32 || wave.target().is(isa::on::gfx12_0);
  return {.keeps_denormal_sources = keeps, .keeps_denormal_results = keeps};
}

}  // namespace wavehone::emulator::memory
