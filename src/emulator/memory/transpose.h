// The loads that transpose a tile of a matrix across lanes.
#pragma once

#include "emulator/memory/addressing.h"

namespace wavehone::emulator::memory {

/// Each group of lanes loads a row-major tile that has one column for each lane. After the
/// transpose, each lane holds its column.
struct Tile {
  unsigned element_bits = 0;
  unsigned bytes = 0;  ///< that one lane loads
  unsigned lanes = 0;  ///< in a group
  /// The second and third quad of every 16 lanes load each other's pieces.
  bool swaps_quads = false;
};

/// From gfx12, global and LDS loads share these.
inline constexpr Tile wmma_tile_of_halves{16, 16, 8};
inline constexpr Tile wmma_tile_of_bytes{8, 8, 8, true};

void load_transposed(Tile tile, const LaneAddresses& addresses, Register result, Wave& wave);

}  // namespace wavehone::emulator::memory
