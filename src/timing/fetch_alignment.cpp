#include "timing/fetch_alignment.h"

namespace wavehone::timing {

std::vector<Nesting> nesting_of(const ir::Function& function,
                                std::span<const analysis::Loop> loops) {
  std::vector<Nesting> nesting(function.blocks.size());
  for (const analysis::Loop& loop : loops) {
    nesting[loop.first].starts_loop = true;
    for (const ir::BlockIndex block : loop.blocks) ++nesting[block].depth;
  }
  return nesting;
}

bool has_fetch_windows(const ir::Function& function) {
  return !function.is_mir() && function.target().has(isa::Feature::fetch_windows);
}

std::vector<StallAt> find_stalls(const ir::Function& function, std::span<const Nesting> nesting) {
  std::vector<StallAt> stalls;
  if (!has_fetch_windows(function)) return stalls;
  Fetcher fetcher(0);
  for (ir::Position at; at.block < function.blocks.size(); ++at.block) {
    const ir::Block& block = function.blocks[at.block];
    if (nesting[at.block].depth == 0) continue;
    if (at.block == 0 || nesting[at.block - 1].depth == 0) fetcher = Fetcher(block.source.offset);
    for (at.index = 0; at.index < block.instructions.size(); ++at.index) {
      const Stall stall = fetcher.fetch(nesting[at.block].fetched(block, at.index));
      if (stall.cycles != 0) stalls.push_back({stall, at});
    }
  }
  return stalls;
}

}  // namespace wavehone::timing
