// Names each value that a physical register holds, as SSA form would.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <vector>

#include "ir/module.h"

namespace wavehone::analysis {

/// One dword of the scalar registers, the VGPRs or the AGPRs.
using Unit = std::uint16_t;
inline constexpr Unit unit_count = mc::named::scalar_count + 512;

/// Of the first dword of a physical register.
constexpr Unit unit_of(mc::Register value) {
  const unsigned base =
      value.is_scalar() ? 0 : mc::named::scalar_count + (value.bank == mc::Bank::agpr ? 256 : 0);
  return static_cast<Unit>(base + value.index());
}

/// The instruction that last wrote a unit, or the start of a block where paths disagree on that.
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

/// Whether the instruction may read and write any register.
bool clobbers_all_registers(const ir::Instruction& instruction);

/// A DPP instruction that writes every lane names an old value that it does not read. MIR still
/// wants that one defined, unless it says otherwise.
const ir::Operand* unread_old_value(const ir::Instruction& instruction, bool is_mir);

/// A write of half a dword counts as a read and a write of the whole.
class ReachingDefs {
 public:
  explicit ReachingDefs(const ir::Function& function);

  /// Before the instruction at `at` runs. `at` may be the end of its block.
  [[nodiscard]] ReachingDef reaching_def(Unit unit, ir::Position at) const;

  /// Each `Access` from `at` to the end of the function. An instruction's reads come before its
  /// writes, and it may have several of either.
  [[nodiscard]] auto accesses(Unit unit, ir::Position at) const {
    return from(at, accesses_[unit]) | std::views::transform([this](SlotIndex slot) {
             return Access{position_of(slot), slot % 2 != 0};
           });
  }

  /// The instructions that write it, from `at` to the end of its block.
  [[nodiscard]] std::vector<ir::Position> writes(Unit unit, ir::Position at) const;

 private:
  /// Twice an instruction's number in the function, and one more for its writes. The lists are
  /// many and long, so their time goes by their size.
  using SlotIndex = std::uint32_t;
  /// An `ReachingDef`: the stamp of a write, or twice the index of a block where paths merge.
  using Source = std::uint32_t;
  static constexpr Source unknown = ~Source{0};

  /// An access to several units.
  struct RangeAccess {
    SlotIndex slot = 0;
    unsigned first = 0;
    unsigned end = 0;
  };

  /// The stamps of each unit, in order, all in one array.
  class Lists {
   public:
    Lists() = default;
    explicit Lists(std::span<const RangeAccess> ranges);

    [[nodiscard]] std::span<const SlotIndex> operator[](Unit unit) const {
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
  [[nodiscard]] const std::vector<Source>& sources_on_entry(Unit unit) const;

  const ir::Function& function_;
  std::vector<ir::Position> positions_;  ///< by an instruction's number
  std::vector<SlotIndex> block_slots_;   ///< of each block's start, and of the function's end
  Lists accesses_;
  Lists writes_;
  mutable std::vector<std::vector<Source>> on_entry_;  ///< by unit and block, filled on need
};

}  // namespace wavehone::analysis
