// Reaching definitions of physical register units, in the manner of SSA form.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <vector>

#include "ir/effects.h"
#include "ir/module.h"

namespace wavehone::analysis {

using isa::RegUnit;
using isa::unit_of;

/// The instruction that last wrote a unit, or a merge: a phi at the start of a block.
struct ReachingDef {
  static constexpr std::uint32_t merge = ~std::uint32_t{0};

  [[nodiscard]] bool is_merge() const { return at.index == merge; }

  ir::Position at;

  friend auto operator<=>(const ReachingDef&, const ReachingDef&) = default;
};

/// A read or a write of one unit.
struct Access {
  ir::Position at;
  bool is_write = false;
};

/// A write of half a dword counts as a read and a write of the whole.
class ReachingDefs {
 public:
  explicit ReachingDefs(const ir::Function& function);

  /// Before the instruction at `at` runs. `at` may be the end of its block.
  [[nodiscard]] ReachingDef reaching_def(RegUnit unit, ir::Position at) const;

  /// Each `Access` from `at` to the end of the function. An instruction's reads come before its
  /// writes, and it may have several of either.
  [[nodiscard]] auto accesses(RegUnit unit, ir::Position at) const {
    return from(at, accesses_[unit]) | std::views::transform([this](SlotIndex slot) {
             return Access{position_of(slot), slot % 2 != 0};
           });
  }

  /// The instructions that write `unit`, from `at` to the end of the block.
  [[nodiscard]] std::vector<ir::Position> writes(RegUnit unit, ir::Position at) const;

 private:
  /// Twice an instruction's number in the function for its reads, plus one for its writes.
  using SlotIndex = std::uint32_t;
  /// A `ReachingDef` in one word: the slot of a write, or twice the index of a merge's block.
  using EncodedDef = std::uint32_t;
  static constexpr EncodedDef unknown = ~EncodedDef{0};

  /// An access to several units.
  struct RangeAccess {
    SlotIndex slot = 0;
    unsigned first = 0;
    unsigned end = 0;
  };

  /// The sorted slots of each unit, all in one array.
  class Lists {
   public:
    Lists() = default;
    explicit Lists(std::span<const RangeAccess> ranges);

    [[nodiscard]] std::span<const SlotIndex> operator[](RegUnit unit) const {
      if (unit + 1U >= starts_.size()) return {};
      return {slots_.get() + starts_[unit], slots_.get() + starts_[unit + 1]};
    }

   private:
    std::unique_ptr<SlotIndex[]> slots_;  // NOLINT(modernize-avoid-c-arrays)
    std::vector<std::size_t> starts_;     ///< up to the end of the last unit that is touched
  };

  [[nodiscard]] SlotIndex slot_of(ir::Position at) const {
    assert(at.index <= (block_slots_[at.block + 1] - block_slots_[at.block]) / 2);
    return block_slots_[at.block] + 2 * at.index;
  }
  [[nodiscard]] ir::Position position_of(SlotIndex slot) const { return positions_[slot / 2]; }
  [[nodiscard]] std::span<const SlotIndex> from(ir::Position at,
                                                std::span<const SlotIndex> slots) const;
  [[nodiscard]] const std::vector<EncodedDef>& defs_on_entry(RegUnit unit) const;

  const ir::Function& function_;
  std::vector<ir::Position> positions_;  ///< by an instruction's number
  std::vector<SlotIndex> block_slots_;   ///< of each block's start, and of the function's end
  Lists accesses_;
  Lists writes_;
  mutable std::vector<std::vector<EncodedDef>> on_entry_;  ///< by unit and block, on demand
};

}  // namespace wavehone::analysis
