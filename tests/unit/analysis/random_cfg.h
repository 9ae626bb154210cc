// Seeded random control flow graphs, and reachability by plain search.
#pragma once

#include <random>
#include <set>

#include "ir/function.h"

namespace wavehone::analysis {

using ir::BlockIndex;
using BlockSet = std::set<BlockIndex>;

inline constexpr unsigned seed_count = 500;

/// Empty blocks with arbitrary edges: irreducible loops, several entries and unreachable cycles.
inline ir::Function random_cfg(std::mt19937& random) {
  ir::Function function{.isa =
                            &isa::InstructionSet::of(isa::Target::of(*isa::find_chip("gfx90a")))};
  const BlockIndex count = 1 + random() % 10;
  function.blocks.resize(count);
  for (BlockIndex block = 0; block < count; ++block) {
    function.blocks[block].is_entry = block == 0 || random() % 12 == 0;
    function.blocks[block].is_exit = random() % 12 == 0;
    if (block + 1 < count && random() % 4 != 0) function.add_edge(block, block + 1);
    for (unsigned edges = random() % 3; edges > 0; --edges)
      function.add_edge(block, random() % count);
  }
  return function;
}

inline BlockSet all_blocks(const ir::Function& function) {
  BlockSet all;
  for (BlockIndex block = 0; block < function.blocks.size(); ++block) all.insert(block);
  return all;
}

/// The blocks on paths that start at one of `pending` and stay inside `allowed`.
inline BlockSet reachable(const ir::Function& function, std::vector<BlockIndex> pending,
                          const BlockSet& allowed) {
  BlockSet reached;
  while (!pending.empty()) {
    const BlockIndex block = pending.back();
    pending.pop_back();
    if (!allowed.contains(block) || !reached.insert(block).second) continue;
    for (const BlockIndex next : function.blocks[block].successors) pending.push_back(next);
  }
  return reached;
}

}  // namespace wavehone::analysis
