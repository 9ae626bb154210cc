// The registers with which a kernel's descriptor starts a wave.
#pragma once

#include "emulator/kernarg.h"
#include "emulator/launch.h"
#include "emulator/wave.h"

namespace wavehone::emulator {

Allocation allocation_of(const Kernel& kernel);

/// From the kernel's symbol to its first instruction.
unsigned entry_offset(const Kernel& kernel);

/// The wave's index, workgroup and scratch must be set.
void set_initial_registers(Wave& wave, const Kernel& kernel, const Launch& launch,
                           const Dispatch& dispatch);

}  // namespace wavehone::emulator
