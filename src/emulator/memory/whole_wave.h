// The fast path of loads and stores, which checks the bounds once for all lanes.
#pragma once

#include "emulator/memory/access.h"

namespace wavehone::emulator::memory {

/// The bytes of all active lanes of a load or store, where these lie in one buffer or in LDS.
class WaveAccess {
 public:
  WaveAccess(const MemoryOp& op, const LaneAddresses& addresses, Wave& wave);

  /// False if the instruction must run lane by lane, which includes every access that faults.
  [[nodiscard]] bool is_resolved() const { return is_resolved_; }
  void run();

 private:
  void resolve(Access access);
  void report(const char* stored) const;
  [[nodiscard]] char* bytes_of(unsigned lane) const {
    return window_.bytes.data() + (linear_.addresses[lane] - lowest_);
  }

  void load();
  void load_narrow();
  void store();
  void load_to_lds();
  void scatter(const char* stored);

  const MemoryOp& op_;
  Wave& wave_;
  LinearAddresses linear_;
  std::uint64_t lowest_ = 0;
  Place window_;  ///< from the lowest address to the end of the highest access
  bool is_resolved_ = false;
};

}  // namespace wavehone::emulator::memory
