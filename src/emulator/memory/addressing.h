// Where the bytes of a memory access lie.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "emulator/wave.h"

namespace wavehone::emulator::transfers {

/// What one lane moves, at most.
using Dwords = std::array<std::uint32_t, 16>;

/// What decides how an atomic treats denormals, if it works on floats.
struct FloatAtomic {
  unsigned bits = 32;
  bool adds = false;
};

/// The addresses of one instruction, while it runs on one wave.
class Places {
 public:
  virtual ~Places() = default;

  /// False if some of the bytes fail a buffer's range check. Those stay as they were.
  bool read(unsigned lane, unsigned size, Dwords& data) const;
  void write(unsigned lane, unsigned size, const Dwords& data) const;

  [[nodiscard]] virtual FloatRules atomic_rules(unsigned lane, FloatAtomic atomic) const = 0;

 private:
  /// Of `size` bytes from byte `start` of the lane's access, as many as are adjacent in memory.
  /// None if their first dword fails a buffer's range check.
  [[nodiscard]] virtual std::span<char> at(unsigned lane, unsigned start, unsigned size,
                                           Access access) const = 0;
};

/// Throws `Fault` unless all of the bytes lie in the workgroup's LDS.
std::span<char> lds_at(Wave& wave, unsigned lane, std::uint32_t address, unsigned size,
                       Access access);

FloatRules lds_atomic_rules(const Wave& wave, FloatAtomic atomic);
FloatRules global_atomic_rules(const Wave& wave, FloatAtomic atomic);

}  // namespace wavehone::emulator::transfers
