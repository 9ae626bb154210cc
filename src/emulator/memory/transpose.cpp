#include "emulator/memory/transpose.h"

#include "emulator/bit_fields.h"
#include "emulator/memory/access.h"

namespace wavehone::emulator::memory {

void load_transposed(Tile tile, const LaneAddresses& addresses, Register result, Wave& wave) {
  if (wave.exec() == 0) return;
  if (wave.exec() != wave.all_lanes()) fault("transposes, which needs every lane in EXEC");
  LaneData rows{};
  for (unsigned lane = 0; lane < wave.lanes(); ++lane) {
    const unsigned quad = lane / 4 % 4;
    const bool is_swapped = tile.swaps_quads && (quad == 1 || quad == 2);
    addresses.read(lane, tile.bytes, rows[is_swapped ? lane ^ 0xcU : lane]);
  }

  const unsigned in_lane = 8 * tile.bytes / tile.element_bits;
  LaneData columns{};
  for (unsigned lane = 0; lane < wave.lanes(); ++lane) {
    const unsigned column = lane % tile.lanes;
    for (unsigned row = 0; row < in_lane; ++row) {
      const unsigned element = row * tile.lanes + column;
      const Dwords& piece = rows[lane - column + element / in_lane];
      const unsigned from = element % in_lane * tile.element_bits;
      const unsigned to = row * tile.element_bits;
      columns[lane][to / 32] |= bit_field(piece[from / 32], from % 32, tile.element_bits)
                                << to % 32;
    }
  }
  write_lanes(wave, result, tile.bytes / 4, columns);
}

}  // namespace wavehone::emulator::memory
