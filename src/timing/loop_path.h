// The instructions that one trip of a loop runs.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "analysis/loops.h"
#include "timing/fetch_alignment.h"
#include "timing/launch.h"
#include "timing/op.h"

namespace wavehone::timing {

/// What a run has counted for one instruction, over all waves.
struct Observed {
  std::uint64_t executions = 0;
  std::uint64_t lds_cycles = 0;
  std::uint64_t lds_conflicts = 0;  ///< the part of `lds_cycles` that bank conflicts cause
  std::uint64_t cache_lines = 0;
};
/// By the instruction's offset from the start of its function.
using Profile = std::map<std::uint32_t, Observed>;

struct LoopPath {
  std::vector<ir::Position> positions;
  std::vector<Op> ops;  ///< one for each position
  Residency residency;
  std::uint64_t split_fetches = 0;  ///< in all blocks of the loop, and of its inner loops
};

/// Of the loop's first instruction, from the function's start. MIR has none.
std::optional<std::uint32_t> offset_of(const analysis::Loop& loop, const ir::Function& function);

/// A trip is a cycle through the loop's header that repeats no block, so an inner loop counts at
/// most once. It is the longest such cycle or, by a profile, the usual one.
class LoopPaths {
 public:
  /// All arguments must outlive it. Fetch stalls are known only until the function is edited.
  LoopPaths(const ir::Function& function, const analysis::LoopInfo& loops, const Machine& machine,
            Residency residency, const Profile* profile = nullptr);

  [[nodiscard]] LoopPath path_of(const analysis::Loop& loop);

 private:
  struct BlockOps {
    std::vector<Op> ops;
    Cycle cycles = 0;
    unsigned split_fetches = 0;
  };

  [[nodiscard]] const Observed* observed(const ir::Instruction& instruction) const;
  [[nodiscard]] std::uint64_t executions(ir::BlockIndex block) const;
  [[nodiscard]] BlockOps ops_of(ir::BlockIndex block, std::span<const StallAt> stalls) const;
  analysis::Blocks blocks_of_trip(const analysis::Loop& loop);

  const ir::Function& function_;
  const Machine& machine_;
  Residency residency_;
  const Profile* profile_;
  std::optional<ir::BlockIndex> extra_barrier_;
  std::vector<BlockOps> blocks_;
  std::vector<std::size_t> ranks_;  ///< by block: its place in the last loop that held it
};

}  // namespace wavehone::timing
