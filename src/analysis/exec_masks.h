// Numbers the values of EXEC, and knows which are subsets of which.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "analysis/reaching_defs.h"

namespace wavehone::analysis {

/// The masks form a tree in which each is a subset of its parent.
using Mask = std::uint32_t;
inline constexpr Mask all_lanes = 0;

/// Follows the idioms that save, narrow and restore EXEC. A mask that is made in a loop stands for
/// its latest value.
class ExecMasks {
 public:
  ExecMasks(const ir::Function& function, const ReachingDefs& reaching);

  /// Under which the instruction at `at` runs.
  [[nodiscard]] Mask at(ir::Position at) const;

  /// The lanes in which `unit` can hold a defined value before the instruction at `at` runs. In a
  /// kernel these are the lanes that were active on entry, until EXEC is widened past them.
  [[nodiscard]] Mask defined_lanes(Unit unit, ir::Position at) const;

  [[nodiscard]] bool is_subset(Mask part, Mask whole) const;
  [[nodiscard]] Mask parent(Mask mask) const { return nodes_[mask].parent; }

  /// The mask that is made anew at `def`, if EXEC does not just get an older one there.
  [[nodiscard]] std::optional<Mask> made_at(ReachingDef def) const;

  /// The masks that the instructions of a block make anew, in order.
  struct MaskDef {
    std::uint32_t index = 0;
    Mask mask = all_lanes;
  };
  [[nodiscard]] std::span<const MaskDef> made_in(ir::BlockIndex block) const {
    return made_[block];
  }
  [[nodiscard]] std::optional<Mask> made_on_entry(ir::BlockIndex block) const {
    return merged_[block];
  }

 private:
  /// From `first` to the next stretch of its block.
  struct MaskRange {
    std::uint32_t first = 0;
    std::optional<Mask> mask;  ///< nothing if the halves of EXEC were written apart
  };

  struct Node {
    Mask parent = all_lanes;
    ReachingDef made_at;
    bool equals_parent = false;  ///< a merge that turned out to merge nothing
  };

  void tabulate(ir::BlockIndex block);
  void find_widened_code();
  [[nodiscard]] std::optional<Mask> whole_at(ir::Position at) const;
  [[nodiscard]] Mask resolved(Mask mask) const;
  [[nodiscard]] Mask make(ReachingDef def, Mask parent) const;
  [[nodiscard]] Mask of(ReachingDef def) const;
  [[nodiscard]] Mask merge(ReachingDef def) const;
  [[nodiscard]] Mask written_by(ir::Position at) const;
  [[nodiscard]] std::optional<Mask> held_by(const ir::Operand& operand, ir::Position at) const;

  const ir::Function& function_;
  const ReachingDefs& reaching_;
  mc::Register exec_;
  /// The mask on entry, if the lanes outside it are undefined. The next two are only set with it.
  std::optional<Mask> entry_;
  /// By block: the first instruction that may run after EXEC was widened past `entry_`.
  std::vector<std::uint32_t> first_widened_;
  std::bitset<unit_count> has_lane_writes_;  ///< by `v_writelane_b32`, which ignores EXEC
  mutable std::vector<Node> nodes_{1};
  mutable std::unordered_map<std::uint64_t, Mask> known_;  ///< by the rank of an origin
  std::vector<SmallVector<MaskRange, 1>> ranges_;          ///< by block, once all masks are known
  std::vector<std::vector<MaskDef>> made_;                 ///< likewise
  std::vector<std::optional<Mask>> merged_;                ///< likewise
};

}  // namespace wavehone::analysis
