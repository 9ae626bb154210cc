// Recognises spin loops. In LDS, and at workgroup scope, an atomic load is a plain load.
#pragma once

#include <cstdint>
#include <functional>

#include "ir/instruction.h"

namespace wavehone::emulator::race {

/// Returns the instruction at an address, or null.
using Fetch = std::function<const ir::Instruction*(std::uint64_t)>;

/// Whether the access at `address` polls: it is in a short loop that reads the same bytes in every
/// iteration and has no barrier or store, or it is the peeled first iteration of such a loop.
bool is_polling(std::uint64_t address, const Fetch& fetch);

}  // namespace wavehone::emulator::race
