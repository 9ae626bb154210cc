// What the runtime puts in memory for a dispatch: buffers, the kernarg segment, the packet.
#pragma once

#include <cstdint>
#include <vector>

#include "emulator/launch.h"
#include "emulator/memory/global_memory.h"

namespace wavehone::emulator {

struct Dispatch {
  std::uint64_t kernarg = 0;
  std::uint64_t packet = 0;
  std::uint64_t queue = 0;
  std::uint64_t lds_bytes = 0;
  std::uint32_t scratch_bytes = 0;     ///< of each lane
  std::vector<std::uint64_t> buffers;  ///< addresses by argument; 0 for a non-buffer
  /// The offset of the first padding byte that shares a dword with an argument and that no metadata
  /// confirms as padding. The byte may belong to an omitted argument of 8 or 16 bits.
  std::optional<std::uint32_t> unconfirmed_padding;
};

/// `padding` fills the kernarg segment around the arguments. Throws `Error` if the arguments do not
/// match the kernel's metadata.
Dispatch map_dispatch(const Kernel& kernel, const Launch& launch,
                      const std::vector<Argument>& arguments, std::uint32_t padding,
                      Memory& memory);

}  // namespace wavehone::emulator
