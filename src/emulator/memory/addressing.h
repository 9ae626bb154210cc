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

/// Bytes of the host, and where the kernel sees them.
struct Place {
  std::span<char> bytes;
  Space space = Space::global;
  std::uint64_t address = 0;  ///< as in `ByteRun`
  bool is_constant = false;
};

/// The addresses of an instruction in which each lane accesses adjacent bytes.
struct LinearAddresses {  // NOLINT(*-member-init): only the addresses of `lanes` are set
  bool is_lds = false;
  LaneMask lanes = 0;
  std::array<std::uint64_t, max_lanes> addresses;
};

/// The addresses of one instruction, while it runs on one wave.
class LaneAddresses {
 public:
  explicit LaneAddresses(Wave& wave) : wave_(wave) {}
  virtual ~LaneAddresses() = default;

  /// False if some bytes fail a buffer's range check. Those bytes of `data` are unchanged.
  bool read(unsigned lane, unsigned size, Dwords& data, bool is_atomic = false) const;
  void write(unsigned lane, unsigned size, const Dwords& data, bool is_atomic = false) const;

  /// Sets the addresses of `linear.lanes`, and removes the lanes that fail a buffer's range check.
  /// False if a lane's `size` bytes are not adjacent, or the lanes use different address spaces.
  virtual bool linearise(unsigned /*size*/, LinearAddresses& /*linear*/) const { return false; }

  [[nodiscard]] virtual FloatRules atomic_rules(unsigned lane, FloatAtomic atomic) const = 0;

 protected:
  Wave& wave_;

 private:
  /// The longest contiguous prefix of the `size` bytes that begin at byte `start` of the lane's
  /// access. Empty if the first dword fails a buffer's range check.
  [[nodiscard]] virtual Place at(unsigned lane, unsigned start, unsigned size,
                                 Access access) const = 0;
};

/// Throws `Fault` unless all of the bytes lie in the workgroup's LDS.
Place lds_at(Wave& wave, std::optional<unsigned> lane, std::uint32_t address, unsigned size,
             Access access);
/// `Memory::at`, for global memory and scratch.
Place memory_at(Wave& wave, std::optional<unsigned> lane, std::uint64_t address, unsigned size,
                Access access);
/// Classifies the `bytes` that `Memory` holds at `address`.
Place place_of(const Wave& wave, std::uint64_t address, std::span<char> bytes);

/// Tells the workgroup's observers.
void notify(const Wave& wave, const Transfer& transfer);
/// Like `notify`, for the bytes of one lane. `stored` is null for a read.
void notify(const Wave& wave, const Place& place, unsigned lane, const char* stored,
            bool is_atomic = false);

FloatRules lds_atomic_rules(const Wave& wave, FloatAtomic atomic);
FloatRules global_atomic_rules(const Wave& wave, FloatAtomic atomic);

}  // namespace wavehone::emulator::memory
