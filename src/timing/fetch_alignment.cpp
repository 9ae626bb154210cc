#include "timing/fetch_alignment.h"

namespace wavehone::timing {

bool has_fetch_windows(const ir::Function& function) {
  return !function.is_mir() && function.target().has(isa::Feature::fetch_windows);
}

std::vector<StallAt> find_stalls(const ir::Function& function, const analysis::LoopInfo& loops) {
  std::vector<StallAt> stalls;
  if (!has_fetch_windows(function)) return stalls;
  Fetcher fetcher(0);
  for (ir::Position at; at.block < function.blocks.size(); ++at.block) {
    const ir::Block& block = function.blocks[at.block];
    if (loops.depth(at.block) == 0) continue;
    if (at.block == 0 || loops.depth(at.block - 1) == 0) fetcher = Fetcher(block.source.offset);
    for (at.index = 0; at.index < block.instructions.size(); ++at.index) {
      const FetchStall stall = fetcher.fetch(fetched_at(function, loops, at));
      if (stall.cycles != 0) stalls.push_back({stall, at});
    }
  }
  return stalls;
}

}  // namespace wavehone::timing
