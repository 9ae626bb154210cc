// The buffer resource descriptor (V#), which occupies four SGPRs.
#pragma once

#include <cstdint>

#include "emulator/wave.h"

namespace wavehone::emulator::memory {

/// Which accesses are out of range. The first four are the values of gfx10's OOB_SELECT.
enum class RangeCheck : std::uint8_t {
  index_and_offset,
  index,
  only_if_empty,
  raw,
  by_instruction,  ///< gfx9: whether the instruction has an index decides
  // gfx1250's two values of OOB_SELECT. Its buffers are measured in bytes even with an index.
  total_offset,
  total_offset_and_stride,
};

struct BufferResource {
  static BufferResource read(const Wave& wave, Register tuple);

  std::uint64_t base = 0;
  std::uint32_t stride = 0;
  unsigned stride_scale = 1;  ///< multiplies the stride of vector accesses only
  std::uint64_t records = 0;
  unsigned selectors = 0;     ///< three bits for each component of a formatted load
  unsigned format = 0;        ///< numbered as in a typed instruction
  unsigned element_size = 0;  ///< 0 unless the buffer is swizzled
  unsigned index_stride = 0;
  bool adds_lane = false;
  bool has_format = false;
  RangeCheck range_check = RangeCheck::raw;
};

}  // namespace wavehone::emulator::memory
