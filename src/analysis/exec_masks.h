// Value numbering of EXEC, with the subset relation between the values.
#pragma once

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

/// Recognises the idioms that save, narrow and restore EXEC. A mask that is defined in a loop
/// stands for its latest value.
class ExecMasks {
 public:
  ExecMasks(const ir::Function& function, const ReachingDefs& reaching);

  /// The mask under which the instruction at `at` runs.
  [[nodiscard]] Mask at(ir::Position at) const;

  /// The lanes in which `unit` can hold a defined value before the instruction at `at` runs. In a
  /// kernel these are the lanes that were active on entry, until EXEC is widened past them.
  [[nodiscard]] Mask defined_lanes(RegUnit unit, ir::Position at) const;

  [[nodiscard]] bool is_subset(Mask part, Mask whole) const;
  [[nodiscard]] Mask parent(Mask mask) const { return nodes_[mask].parent; }

  /// The new masks that a block's instructions define, in order.
  struct MaskDef {
    std::uint32_t index = 0;
    Mask mask = all_lanes;
  };
  [[nodiscard]] std::span<const MaskDef> defs_in(ir::BlockIndex block) const {
    return defs_[block];
  }
  [[nodiscard]] std::optional<Mask> def_on_entry(ir::BlockIndex block) const {
    return entry_defs_[block];
  }

 private:
  /// Holds from the instruction `first` to the next range of its block.
  struct MaskRange {
    std::uint32_t first = 0;
    std::optional<Mask> mask;  ///< nothing if the halves of EXEC were written apart
  };

  struct Node {
    Mask parent = all_lanes;
    ReachingDef defined_at;
    bool equals_parent = false;  ///< a trivial phi: all incoming masks are equal
  };

  void index_block(ir::BlockIndex block);
  void find_widened_code();
  [[nodiscard]] std::optional<Mask> whole_at(ir::Position at) const;
  /// The mask that `def` defines, unless `def` only restores an existing mask.
  [[nodiscard]] std::optional<Mask> defined_at(ReachingDef def) const;
  [[nodiscard]] Mask resolved(Mask mask) const;
  [[nodiscard]] Mask make(ReachingDef def, Mask parent) const;
  [[nodiscard]] Mask of(ReachingDef def) const;
  [[nodiscard]] Mask merge(ReachingDef def) const;
  [[nodiscard]] Mask written_by(ir::Position at) const;
  [[nodiscard]] std::optional<Mask> mask_in(const ir::Operand& operand, ir::Position at) const;
  [[nodiscard]] std::optional<Mask> saved_in(mc::Register value, ir::Position at,
                                             unsigned merges) const;

  const ir::Function& function_;
  const ReachingDefs& reaching_;
  mc::Register exec_;
  std::vector<std::uint32_t> ranks_;  ///< by block, in reverse postorder
  /// The mask on entry, if the lanes outside it are undefined. The next two members need it.
  std::optional<Mask> entry_;
  /// By block: the first instruction that may run after EXEC was widened past `entry_`.
  std::vector<std::uint32_t> first_widened_;
  isa::RegSet has_lane_writes_;  ///< by `v_writelane_b32`, which ignores EXEC
  mutable std::vector<Node> nodes_{1};
  mutable std::unordered_map<std::uint64_t, Mask> known_;  ///< by the rank of a `ReachingDef`
  std::vector<SmallVector<MaskRange, 1>> ranges_;          ///< by block, once all masks are known
  std::vector<std::vector<MaskDef>> defs_;                 ///< by block
  std::vector<std::optional<Mask>> entry_defs_;            ///< by block
};

}  // namespace wavehone::analysis
