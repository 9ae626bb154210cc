// Liveness of physical registers, lane by lane.
#pragma once

#include "analysis/def_use.h"

namespace wavehone::analysis {

/// For functions that `DefUse` can describe. Every unit is live at an exit, and before an
/// instruction that clobbers all registers. Reads that no operand shows, as of MODE, are not seen.
class Liveness {
 public:
  explicit Liveness(const DefUse& def_use);

  [[nodiscard]] const isa::RegSet& live_in(ir::BlockIndex block) const { return blocks_[block].in; }
  [[nodiscard]] const isa::RegSet& live_out(ir::BlockIndex block) const {
    return blocks_[block].out;
  }
  /// Whether the write at `at` preserves lanes or bits of `unit` that are read later.
  [[nodiscard]] bool keeps_old_value(ir::Position at, RegUnit unit) const {
    return std::ranges::binary_search(blocks_[at.block].partial_writes, std::pair(at.index, unit));
  }

  struct BlockInfo {
    isa::RegSet in;
    isa::RegSet out;
    std::vector<std::pair<std::uint32_t, RegUnit>> partial_writes;  ///< by instruction; sorted
  };

 private:
  std::vector<BlockInfo> blocks_;
};

}  // namespace wavehone::analysis
