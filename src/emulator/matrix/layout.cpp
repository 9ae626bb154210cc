#include "emulator/matrix/layout.h"

#include <array>

namespace wavehone::emulator::matrix {
namespace {

constexpr unsigned wmma_side = 16;

/// Distributes runs of `run` elements round-robin over `groups` groups of `width` lanes.
ElementPosition distribute(unsigned element, unsigned run, unsigned groups, unsigned width,
                           unsigned lane) {
  const unsigned turn = element / run;
  return {.lane = turn % groups * width + lane, .item = turn / groups * run + element % run};
}

/// gfx12's layout is defined for wave32. Wave64 moves the second half of each lane's items to the
/// lane 32 above, unless the items fill only one register.
ElementPosition position_on_gfx12(const Shape& shape, unsigned bits, unsigned line,
                                  unsigned element, unsigned length, unsigned run) {
  const ElementPosition position = distribute(element, run, 2, wmma_side, line);
  const unsigned items = length / 2;
  if (shape.lanes == 32 || items * bits <= 32) return position;
  return distribute(position.item, items / 2, 2, 32, position.lane);
}

/// gfx1250 deals runs of a line to the two halves of the wave. Lines from the 16th on follow the
/// earlier lines in the registers.
ElementPosition position_on_gfx1250(unsigned line, unsigned element, unsigned length,
                                    unsigned run) {
  ElementPosition position = distribute(element, run, 2, wmma_side, line % wmma_side);
  position.item += line / wmma_side * length / 2;
  return position;
}

unsigned factor_run_on_gfx1250(const Shape& shape, unsigned bits) {
  if (bits < 8) return 32;
  if (bits == 32) return 2;
  return shape.has_format_fields ? 16 : 8;
}

/// `line` is a row of A or a column of B, which is `length` elements long.
ElementPosition position_in_factor(const Shape& shape, unsigned bits, unsigned block, unsigned line,
                                   unsigned k, unsigned length) {
  if (shape.family == Family::wmma_gfx11) return {.lane = block * wmma_side + line, .item = k};
  if (shape.family == Family::wmma_gfx12)
    return position_on_gfx12(shape, bits, line, k, length, length / (bits == 16 ? 4 : 2));
  if (shape.family == Family::wmma_gfx1250)
    return position_on_gfx1250(line, k, length, factor_run_on_gfx1250(shape, bits));

  const unsigned width = shape.n * shape.blocks;
  const unsigned groups = shape.lanes / width;
  const unsigned items = length / groups;
  // An operand of eight registers is laid out as two consecutive operands of four.
  const unsigned run = items * bits == 8 * 32 ? items / 2 : items;
  return distribute(k, run, groups, width, block * shape.n + line);
}

}  // namespace

ElementPosition position_in_a(const Shape& shape, unsigned block, unsigned row, unsigned k) {
  const unsigned line = shape.family == Family::wmma_gfx11 ? row * shape.blocks + block : row;
  return position_in_factor(shape, shape.a.bits, block, line, k, shape.stored_k());
}

ElementPosition position_in_b(const Shape& shape, unsigned block, unsigned column, unsigned k) {
  return position_in_factor(shape, shape.b.bits, block, column, k, shape.k);
}

ElementPosition position_in_d(const Shape& shape, unsigned block, unsigned row, unsigned column) {
  if (shape.family == Family::wmma_gfx11)
    return {.lane = block * wmma_side + column, .item = row * (32 / shape.d.bits)};
  if (shape.family == Family::wmma_gfx12)
    return position_on_gfx12(shape, shape.d.bits, column, row, shape.m, shape.m / 2);
  if (shape.family == Family::wmma_gfx1250) return distribute(row, 8, 2, wmma_side, column);

  const unsigned run = shape.d.bits == 64 ? 1 : 4;
  // Blocks of 4 by 4 lie side by side, and larger blocks lie one below the other.
  if (shape.m == 4) {
    const unsigned width = shape.n * shape.blocks;
    return distribute(row, run, shape.lanes / width, width, block * shape.n + column);
  }
  return distribute(block * shape.m + row, run, shape.lanes / shape.n, shape.n, column);
}

unsigned permuted_lane(unsigned lane, unsigned blgp) {
  // For each BLGP, the quarter of the wave that each quarter reads.
  constexpr std::array<std::array<unsigned, 4>, 8> quarters{{
      {0, 1, 2, 3},
      {0, 1, 0, 1},
      {2, 3, 2, 3},
      {1, 2, 3, 0},
      {0, 0, 0, 0},
      {1, 1, 1, 1},
      {2, 2, 2, 2},
      {3, 3, 3, 3},
  }};
  return quarters.at(blgp).at(lane / 16) * 16 + lane % 16;
}

}  // namespace wavehone::emulator::matrix
