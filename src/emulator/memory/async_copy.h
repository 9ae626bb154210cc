// gfx1250's asynchronous copies between global memory and LDS, in which each lane has an address
// in both. They complete at once here; the race detector knows that they do not.
#pragma once

#include "emulator/memory/access.h"

namespace wavehone::emulator::memory {

/// `op` is a load or a store of global memory. Its `lds_offset` adds to each of `lds_addresses`.
void copy_lanes(const MemoryOp& op, const LaneAddresses& global, Register lds_addresses,
                Wave& wave);

}  // namespace wavehone::emulator::memory
