// The loads that transpose a tile of a matrix across lanes.
#pragma once

#include "emulator/memory/addressing.h"

namespace wavehone::emulator::transfers {

/// The lanes of each group load the pieces of a row-major tile, which has a column for each of
/// them. Each lane gets its column.
struct Tile {
  unsigned element_bits = 0;
  unsigned bytes = 0;  ///< that one lane loads
  unsigned lanes = 0;  ///< in a group
  /// The second and third quad of every 16 lanes load each other's pieces.
  bool swaps_quads = false;
};

void load_transposed(Tile tile, const Places& places, Register result, Wave& wave);

}  // namespace wavehone::emulator::transfers
