// Block orders, dominators and loops against their definitions, on random graphs.
#include <gtest/gtest.h>

#include "analysis/dominators.h"
#include "analysis/loops.h"
#include "random_cfg.h"

namespace wavehone::analysis {
namespace {

TEST(Cfg, ReversePostorderGoesBackOnlyOnCycles) {
  for (unsigned seed = 0; seed < seed_count; ++seed) {
    std::mt19937 random(seed);
    const ir::Function function = random_cfg(random);
    const Blocks order = reverse_postorder(function);
    ASSERT_TRUE(std::ranges::is_permutation(order, all_blocks(function))) << seed;
    for (const BlockIndex from : order) {
      for (const BlockIndex to : function.blocks[from].successors) {
        if (std::ranges::find(order, from) < std::ranges::find(order, to)) continue;
        ASSERT_TRUE(reachable(function, {to}, all_blocks(function)).contains(from)) << seed;
      }
    }
  }
}

/// By block: the blocks whose removal cuts it off from the entries, and the block itself.
std::vector<BlockSet> dominators_by_removal(const ir::Function& function) {
  const BlockSet all = all_blocks(function);
  Blocks roots;
  for (const BlockIndex block : all) {
    if (function.blocks[block].is_entry || function.blocks[block].predecessors.empty())
      roots.push_back(block);
  }
  std::vector<BlockSet> dominators(all.size());
  for (const BlockIndex removed : all) {
    BlockSet rest = all;
    rest.erase(removed);
    const BlockSet still_reached = reachable(function, roots, rest);
    for (const BlockIndex block : reachable(function, roots, all)) {
      if (!still_reached.contains(block)) dominators[block].insert(removed);
    }
    dominators[removed].insert(removed);
  }
  return dominators;
}

TEST(DominatorTree, AgreesWithRemovingBlocks) {
  for (unsigned seed = 0; seed < seed_count; ++seed) {
    std::mt19937 random(seed);
    const ir::Function function = random_cfg(random);
    const DominatorTree tree(function);
    const std::vector<BlockSet> dominators = dominators_by_removal(function);
    for (const BlockIndex block : all_blocks(function)) {
      for (const BlockIndex other : all_blocks(function)) {
        const bool dominates = dominators[block].contains(other);
        ASSERT_EQ(tree.dominates(other, block), dominates) << seed;
        ASSERT_EQ(tree.dominates(ir::Position{other, 1}, ir::Position{block, 1}), dominates);
        ASSERT_EQ(tree.dominates(ir::Position{other, 2}, ir::Position{block, 1}),
                  dominates && other != block);
      }
      BlockSet strict = dominators[block];
      strict.erase(block);
      ASSERT_EQ(tree.idom(block) ? dominators[*tree.idom(block)] : BlockSet(), strict) << seed;
    }
  }
}

/// The strongly connected components of `region` that have a cycle.
std::set<BlockSet> cycles_in(const ir::Function& function, const BlockSet& region) {
  const auto after = [&](BlockIndex block) {
    return reachable(function, function.blocks[block].successors, region);
  };
  std::set<BlockSet> components;
  for (const BlockIndex block : region) {
    BlockSet component = after(block);
    std::erase_if(component, [&](BlockIndex other) { return !after(other).contains(block); });
    if (!component.empty()) components.insert(component);
  }
  return components;
}

std::set<BlockSet> loops_in(const LoopInfo& info, const BlockSet& region, unsigned depth) {
  std::set<BlockSet> loops;
  for (const Loop& loop : info.loops()) {
    if (loop.depth == depth && region.contains(loop.first))
      loops.emplace(loop.blocks.begin(), loop.blocks.end());
  }
  return loops;
}

bool is_irreducible(const ir::Function& function, const BlockSet& loop) {
  const auto is_outside = [&](BlockIndex block) { return !loop.contains(block); };
  return std::ranges::count_if(loop, [&](BlockIndex block) {
           return std::ranges::any_of(function.blocks[block].predecessors, is_outside);
         }) > 1;
}

TEST(LoopInfo, LoopsAreTheNestedComponents) {
  unsigned irreducible = 0;
  unsigned nested = 0;
  for (unsigned seed = 0; seed < seed_count; ++seed) {
    std::mt19937 random(seed);
    const ir::Function function = random_cfg(random);
    const LoopInfo info(function);
    ASSERT_EQ(loops_in(info, all_blocks(function), 1), cycles_in(function, all_blocks(function)))
        << seed;
    ASSERT_TRUE(std::ranges::is_sorted(
        info.loops(), {}, [](const Loop& loop) { return std::pair(loop.first, loop.depth); }));
    for (const Loop& loop : info.loops()) {
      BlockSet body(loop.blocks.begin(), loop.blocks.end());
      ASSERT_EQ(loop.first, *body.begin()) << seed;
      irreducible += is_irreducible(function, body) ? 1 : 0;
      nested += loop.depth > 1 ? 1 : 0;
      body.erase(loop.blocks.front());
      ASSERT_EQ(loops_in(info, body, loop.depth + 1), cycles_in(function, body)) << seed;
    }
    for (const BlockIndex block : all_blocks(function)) {
      std::vector<unsigned> enclosing;
      for (unsigned index = 0; index < info.loops().size(); ++index) {
        if (std::ranges::count(info.loops()[index].blocks, block) == 0) continue;
        enclosing.push_back(index);
        ASSERT_EQ(info.loops()[index].depth, enclosing.size()) << seed;
      }
      ASSERT_TRUE(std::ranges::equal(info.enclosing(block), enclosing)) << seed;
      ASSERT_EQ(info.depth(block), enclosing.size()) << seed;
      ASSERT_EQ(info.starts_loop(block), std::ranges::count(info.loops(), block, &Loop::first) != 0)
          << seed;
    }
  }
  EXPECT_GT(irreducible, 50U);
  EXPECT_GT(nested, 50U);
}

}  // namespace
}  // namespace wavehone::analysis
