// Which vector register is taken when.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "mc/vector_set.h"
#include "regalloc/live_ranges.h"

namespace wavehone::regalloc {

/// A bit for each register and point. Registers are numbered as in a `VectorSet`.
class LiveRegMatrix {
 public:
  /// What a tuple would take of one word, if it began at register 0.
  struct WordMask {
    std::uint32_t word = 0;
    std::uint64_t bits = 0;
  };
  using WordMasks = std::span<const WordMask>;

  /// A value that is updated often has many short segments, so those of one word share a stamp,
  /// unless that comes before `own`.
  static void add_masks(unsigned column, SlotIndex start, SlotIndex end,
                        std::vector<WordMask>& masks, std::size_t own) {
    constexpr std::uint64_t all = ~std::uint64_t{0};
    for (SlotIndex first = start / 64 * 64; first < end; first += 64) {
      const std::uint32_t word = first / 64 * row + column;
      if (masks.size() == own || masks.back().word != word) masks.emplace_back().word = word;
      masks.back().bits |= (start > first ? all << (start - first) : all) &
                           (end < first + 64 ? all >> (first + 64 - end) : all);
    }
  }

  explicit LiveRegMatrix(SlotIndex end) : words_(std::size_t{end / 64 + 1} * row) {}

  /// The first of `first`, `first + step` and so on up to `last` where all the stamps find room.
  [[nodiscard]] std::optional<unsigned> first_free(WordMasks masks, unsigned first, unsigned last,
                                                   unsigned step) const {
    // What is in the way at one register mostly is at the next too.
    WordMask blocked;
    for (unsigned number = first; number <= last; number += step) {
      const auto collides = [&](WordMask each) {
        return (words_[each.word + number] & each.bits) != 0;
      };
      if (collides(blocked)) continue;
      const auto found = std::ranges::find_if(masks, collides);
      if (found == masks.end()) return number;
      blocked = *found;
    }
    return {};
  }

  void take(WordMasks masks, unsigned number) {
    for (const WordMask each : masks) words_[each.word + number] |= each.bits;
  }
  void release(WordMasks masks, unsigned number) {
    for (const WordMask each : masks) words_[each.word + number] &= ~each.bits;
  }

 private:
  /// With a power of two, all of a register's words would compete for one set of the cache.
  static constexpr unsigned row = mc::VectorSet::capacity + 8;

  std::vector<std::uint64_t> words_;  ///< by 64 points, then by register
};

}  // namespace wavehone::regalloc
