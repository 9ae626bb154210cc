#include "support/parallel.h"

#include <latch>
#include <numeric>
#include <set>
#include <stdexcept>
#include <string>
#include <thread>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace wavehone {
namespace {

TEST(Parallel, WithoutAPoolALoopStaysOnItsThread) {
  const auto thread_of = [](std::size_t /*index*/) { return std::this_thread::get_id(); };
  EXPECT_THAT(parallel_map(100, thread_of), testing::Each(std::this_thread::get_id()));
}

// Each step waits for all the others, so this ends only if every thread takes one.
TEST(Parallel, InnerLoopsGetTheThreadsThatAnOuterOneLeaves) {
  const ThreadPool pool(4);
  std::latch all_started(4);
  const auto outer = parallel_map(2, [&](std::size_t /*index*/) {
    return parallel_map(2, [&](std::size_t /*index*/) {
      all_started.arrive_and_wait();
      return std::this_thread::get_id();
    });
  });
  EXPECT_EQ((std::set{outer[0][0], outer[0][1], outer[1][0], outer[1][1]}).size(), 4);
}

TEST(Parallel, NestedResultsKeepTheirOrder) {
  const ThreadPool pool(5);
  const auto sums = parallel_map(200, [](std::size_t count) {
    const auto terms = parallel_map(count, [](std::size_t index) { return index; });
    return std::accumulate(terms.begin(), terms.end(), std::size_t{0});
  });
  for (std::size_t count = 0; count < sums.size(); ++count)
    EXPECT_EQ(2 * sums[count] + count, count * count);
}

TEST(Parallel, TheLowestFailureComesOutThoughItIsTheLater) {
  const ThreadPool pool(2);
  std::latch second_fails(1);
  const auto step = [&](std::size_t index) {
    index == 0 ? second_fails.wait() : second_fails.count_down();
    throw std::runtime_error(std::to_string(index));
  };
  EXPECT_THAT([&] { parallel_for(2, step); },
              testing::ThrowsMessage<std::runtime_error>(testing::StrEq("0")));
}

TEST(Parallel, AnInnerPoolEndsWithItsScope) {
  const ThreadPool pool(2);
  {
    const ThreadPool alone(1);
    EXPECT_FALSE(has_threads());
  }
  EXPECT_TRUE(has_threads());
}

}  // namespace
}  // namespace wavehone
