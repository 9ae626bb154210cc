// Which register unit is assigned at which slot.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "isa/reg_unit.h"
#include "regalloc/live_ranges.h"

namespace wavehone::regalloc {

/// A bit for each register unit and slot index.
class LiveRegMatrix {
 public:
  /// The live bits of a tuple within one 64-slot word, relative to its first unit.
  struct WordMask {
    std::uint32_t word = 0;
    std::uint64_t bits = 0;
  };
  using WordMasks = std::span<const WordMask>;

  /// Appends the masks of a segment. A value that is often rewritten has many short segments, so
  /// segments in one word share a mask, unless that mask precedes the index `own`.
  static void add_masks(unsigned column, SlotIndex start, SlotIndex end,
                        std::vector<WordMask>& masks, std::size_t own) {
    constexpr std::uint64_t all = ~std::uint64_t{0};
    for (SlotIndex first = start / 64 * 64; first < end; first += 64) {
      const std::uint32_t word = first / 64 * isa::max_reg_units + column;
      if (masks.size() == own || masks.back().word != word) masks.emplace_back().word = word;
      masks.back().bits |= (start > first ? all << (start - first) : all) &
                           (end < first + 64 ? all >> (first + 64 - end) : all);
    }
  }

  explicit LiveRegMatrix(SlotIndex end) : words_(std::size_t{end / 64 + 1} * isa::max_reg_units) {}

  /// The first of `first`, `first + step` and so on up to `last` at which all the masks are free.
  [[nodiscard]] std::optional<unsigned> first_free(WordMasks masks, unsigned first, unsigned last,
                                                   unsigned step) const {
    // The mask that collides at one unit mostly collides at the next too.
    WordMask blocked;
    for (unsigned unit = first; unit <= last; unit += step) {
      const auto collides = [&](WordMask each) {
        return (words_[each.word + unit] & each.bits) != 0;
      };
      if (collides(blocked)) continue;
      const auto found = std::ranges::find_if(masks, collides);
      if (found == masks.end()) return unit;
      blocked = *found;
    }
    return {};
  }

  void take(WordMasks masks, unsigned unit) {
    for (const WordMask each : masks) words_[each.word + unit] |= each.bits;
  }
  void release(WordMasks masks, unsigned unit) {
    for (const WordMask each : masks) words_[each.word + unit] &= ~each.bits;
  }

 private:
  std::vector<std::uint64_t> words_;  ///< by 64 slots, then by unit
};

}  // namespace wavehone::regalloc
