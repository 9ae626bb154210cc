// A wave's initial register state, as the kernel descriptor defines it.
#pragma once

#include "emulator/kernarg.h"
#include "emulator/launch.h"
#include "emulator/wave.h"

namespace wavehone::emulator {

VectorAllocation allocation_of(const Kernel& kernel);

/// The offset in bytes from the kernel's symbol to its first instruction.
unsigned entry_offset(const Kernel& kernel);

/// The wave's index, workgroup and scratch must be set.
void set_initial_registers(Wave& wave, const Kernel& kernel, const Launch& launch,
                           const Dispatch& dispatch);

}  // namespace wavehone::emulator
