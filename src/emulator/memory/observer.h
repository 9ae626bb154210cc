// Lets other parts of the emulator watch the bytes that memory instructions touch.
#pragma once

#include <cstdint>
#include <span>

namespace wavehone::emulator {

class Wave;

enum class Space : std::uint8_t { global, lds, scratch };

/// Adjacent bytes that one lane accesses, or that consecutive lanes access with `lane_bytes` each.
struct ByteRun {
  std::uint64_t address;  ///< in LDS and in the wave's scratch, an offset
  std::uint32_t size;
  std::uint8_t lane;  ///< of the first byte
  std::uint8_t lane_bytes;
  const char* contents;  ///< before the access
  const char* stored;    ///< null for a read
};

/// One instruction may make several transfers. An atomic makes a read, then a write.
struct Transfer {
  Space space = Space::global;
  bool is_write = false;
  bool is_atomic = false;
  bool is_constant = false;       ///< nothing can write these bytes
  std::span<const ByteRun> runs;  ///< in one buffer, and never empty
  bool has_lanes = true;          ///< false for a tensor copy, whose runs all name lane 0
};

class MemoryObserver {
 public:
  virtual ~MemoryObserver() = default;

  /// Called before the bytes move. May throw `Fault`.
  virtual void observe(const Wave& wave, const Transfer& transfer) = 0;
};

}  // namespace wavehone::emulator
