// The loop nesting forest of a function.
#pragma once

#include <span>

#include "analysis/cfg.h"

namespace wavehone::analysis {

/// A strongly connected set of blocks. It may be irreducible.
struct Loop {
  ir::BlockIndex first = 0;  ///< by address; the header, unless the loop is entered in the middle
  unsigned depth = 0;        ///< 1 for an outermost loop
  Blocks blocks;             ///< inner loops included, in reverse postorder from the header
};

/// Loops that are nested more than 16 deep are not told apart from their parents.
class LoopInfo {
 public:
  static constexpr bool depends_on_cfg_only = true;

  explicit LoopInfo(const ir::Function& function);

  /// Sorted by first block, each loop before its inner loops.
  [[nodiscard]] std::span<const Loop> loops() const { return loops_; }
  /// The indices in `loops()` of the loops that contain `block`, the outermost first.
  [[nodiscard]] std::span<const unsigned> enclosing(ir::BlockIndex block) const {
    return enclosing_[block];
  }
  [[nodiscard]] unsigned depth(ir::BlockIndex block) const { return enclosing_[block].size(); }
  /// Whether `block` is a loop's `first`.
  [[nodiscard]] bool starts_loop(ir::BlockIndex block) const {
    return depth(block) > 0 && loops_[enclosing_[block].back()].first == block;
  }

 private:
  std::vector<Loop> loops_;
  std::vector<SmallVector<unsigned, 2>> enclosing_;
};

}  // namespace wavehone::analysis
