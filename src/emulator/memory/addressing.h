// Address generation: maps each lane of a memory instruction to bytes.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "emulator/wave.h"

namespace wavehone::emulator::memory {

/// The data of one lane, sized for the widest access.
using Dwords = std::array<std::uint32_t, 16>;

/// The properties of a float atomic that decide whether it flushes denormals.
struct FloatAtomic {
  unsigned bits = 32;
  bool adds = false;
};

/// The addresses of one instruction, while it runs on one wave.
class LaneAddresses {
 public:
  virtual ~LaneAddresses() = default;

  /// False if some bytes fail a buffer's range check. Those bytes of `data` are unchanged.
  bool read(unsigned lane, unsigned size, Dwords& data) const;
  void write(unsigned lane, unsigned size, const Dwords& data) const;

  [[nodiscard]] virtual FloatRules atomic_rules(unsigned lane, FloatAtomic atomic) const = 0;

 private:
  /// The longest contiguous prefix of the `size` bytes that begin at byte `start` of the lane's
  /// access. Empty if the first dword fails a buffer's range check.
  [[nodiscard]] virtual std::span<char> at(unsigned lane, unsigned start, unsigned size,
                                           Access access) const = 0;
};

/// Throws `Fault` unless all of the bytes lie in the workgroup's LDS.
std::span<char> lds_at(Wave& wave, unsigned lane, std::uint32_t address, unsigned size,
                       Access access);

FloatRules lds_atomic_rules(const Wave& wave, FloatAtomic atomic);
FloatRules global_atomic_rules(const Wave& wave, FloatAtomic atomic);

}  // namespace wavehone::emulator::memory
