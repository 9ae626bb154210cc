#include "prover/terms/bdd.h"

#include <map>
#include <random>

#include <gtest/gtest.h>

namespace wavehone::prover {
namespace {

// Four variables have few enough functions for random ones to meet again.
TEST(Bdd, AreEqualExactlyWhereTheirTruthTablesAre) {
  Bdd bdd(0);
  std::vector<std::pair<Mask, std::uint16_t>> known{
      {Mask::none, 0},           {Mask::all, 0xffff},
      {bdd.variable(1), 0xaaaa}, {bdd.variable(2), 0xcccc},
      {bdd.variable(3), 0xf0f0}, {bdd.variable(Bdd::upper_lanes), 0xff00}};
  std::map<Mask, std::uint16_t> tables;
  std::map<std::uint16_t, Mask> numbers;
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the test must repeat
  for (unsigned round = 0; round < 20'000; ++round) {
    const auto [condition, when] = known[random() % known.size()];
    const auto [if_set, first] = known[random() % known.size()];
    const auto [if_clear, second] = known[random() % known.size()];
    const Mask mask = bdd.ite(condition, if_set, if_clear);
    const auto table = static_cast<std::uint16_t>((when & first) | (~when & second));
    ASSERT_EQ(tables.try_emplace(mask, table).first->second, table);
    const auto [entry, is_new] = numbers.try_emplace(table, mask);
    ASSERT_EQ(entry->second, mask);
    if (is_new) known.emplace_back(mask, table);
  }
  EXPECT_GT(numbers.size(), 1000U);
}

}  // namespace
}  // namespace wavehone::prover
