// Demanded bits: the bits of a result that can affect anything that the function does.
#pragma once

#include <cstdint>
#include <vector>

#include "analysis/def_use.h"

namespace wavehone::analysis {

struct Demand {
  std::uint32_t bits = ~0U;
  /// Unless all bits are demanded: the instructions that the other bits reach.
  std::vector<ir::Position> readers;
};

/// Whether the instruction writes a part of `value`, and so reads the rest without an operand.
bool keeps_bits_of(const ir::Instruction& instruction, mc::Register value);

/// Of the one-dword result of the instruction at `at`. Follows uses to a bounded depth, and demands
/// all bits of a value that merges with another.
Demand demanded_bits(const DefUse& def_use, ir::Position at);

}  // namespace wavehone::analysis
