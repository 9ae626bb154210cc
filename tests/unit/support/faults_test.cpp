#include <csignal>
#include <cstdlib>
#include <thread>

#include <gtest/gtest.h>

#include "support/crash_recovery.h"

namespace wavehone {
namespace {

volatile std::sig_atomic_t signals_heard = 0;

void hear(int /*number*/) { signals_heard = signals_heard + 1; }

TEST(Faults, BecomeResultsAgainAndAgain) {
  const FaultHandlers handlers;
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(catch_faults([] {}), std::nullopt);
    EXPECT_EQ(catch_faults([] { std::abort(); }), "it crashed");
    EXPECT_EQ(catch_faults([] { __builtin_trap(); }), "it crashed");
    EXPECT_EQ(catch_faults([] { unwind_to_recovery("gave up"); }), "gave up");
  }
}

TEST(Faults, GoToTheInnermostCall) {
  const FaultHandlers handlers;
  const auto outer = catch_faults([] {
    EXPECT_EQ(catch_faults([] { unwind_to_recovery("inner"); }), "inner");
    unwind_to_recovery("outer");
  });
  EXPECT_EQ(outer, "outer");
}

TEST(Faults, OfOtherThreadsGoToTheProcesssHandlerWhichComesBack) {
  const auto original = std::signal(SIGTRAP, hear);
  {
    const FaultHandlers handlers;
    EXPECT_EQ(catch_faults([] { std::thread([] { std::raise(SIGTRAP); }).join(); }), std::nullopt);
    EXPECT_EQ(signals_heard, 1);
    EXPECT_EQ(catch_faults([] { std::raise(SIGTRAP); }), "it crashed");
    EXPECT_EQ(signals_heard, 1);
  }
  EXPECT_EQ(std::signal(SIGTRAP, original), hear);
}

TEST(Faults, OutsideACallStillEndTheProcess) {
  const FaultHandlers handlers;
  EXPECT_EXIT(std::raise(SIGTRAP), testing::KilledBySignal(SIGTRAP), "");
}

}  // namespace
}  // namespace wavehone
