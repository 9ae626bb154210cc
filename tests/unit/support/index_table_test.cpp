#include "support/index_table.h"

#include <map>
#include <random>
#include <utility>

#include <gtest/gtest.h>

namespace wavehone {
namespace {

// Few children and a poor hash, so that both the lists and the table behind them overflow.
TEST(NodeTable, GivesEqualNodesOneIndexAndOthersTheirOwn) {
  using Node = std::pair<std::uint32_t, std::uint32_t>;  // a child and a label
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the test must repeat
  NodeTable<3> table;
  std::vector<Node> nodes(1);
  std::map<Node, std::uint32_t> expected;
  for (int round = 0; round < 20'000; ++round) {
    const Node node(random() % nodes.size(), random() % 12);
    const auto fresh = static_cast<std::uint32_t>(nodes.size());
    const std::uint32_t index = table.find_or_add(
        node.first, [&] { return node.first / 4; }, fresh,
        [&](std::uint32_t each) { return nodes[each] == node; });
    ASSERT_EQ(index, expected.try_emplace(node, fresh).first->second);
    if (index == fresh) nodes.push_back(node);
  }
  EXPECT_LT(nodes.size(), 20'000);
}

}  // namespace
}  // namespace wavehone
