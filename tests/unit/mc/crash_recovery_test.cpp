#include "mc/crash_recovery.h"

#include <csignal>
#include <cstdlib>
#include <thread>

#include <gtest/gtest.h>
#include <llvm/Support/ErrorHandling.h>

namespace wavehone::mc {
namespace {

volatile std::sig_atomic_t signals_heard = 0;

void hear(int /*number*/) { signals_heard = signals_heard + 1; }

TEST(Faults, BecomeResultsAgainAndAgain) {
  const FaultHandlers handlers;
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(run_guarded([] {}), std::nullopt);
    EXPECT_EQ(run_guarded([] { std::abort(); }), "it crashed");
    EXPECT_EQ(run_guarded([] { __builtin_trap(); }), "it crashed");
    EXPECT_EQ(run_guarded([] { llvm::report_fatal_error("gave up"); }), "gave up");
  }
}

TEST(Faults, GoToTheInnermostCall) {
  const FaultHandlers handlers;
  const auto outer = run_guarded([] {
    EXPECT_EQ(run_guarded([] { llvm::report_fatal_error("inner"); }), "inner");
    llvm::report_fatal_error("outer");
  });
  EXPECT_EQ(outer, "outer");
}

TEST(Faults, OfOtherThreadsGoToTheProcesssHandlerWhichComesBack) {
  const auto original = std::signal(SIGTRAP, hear);
  {
    const FaultHandlers handlers;
    EXPECT_EQ(run_guarded([] { std::thread([] { std::raise(SIGTRAP); }).join(); }), std::nullopt);
    EXPECT_EQ(signals_heard, 1);
    EXPECT_EQ(run_guarded([] { std::raise(SIGTRAP); }), "it crashed");
    EXPECT_EQ(signals_heard, 1);
  }
  EXPECT_EQ(std::signal(SIGTRAP, original), hear);
}

TEST(Faults, OutsideACallStillEndTheProcess) {
  const FaultHandlers handlers;
  EXPECT_EXIT(std::raise(SIGTRAP), testing::KilledBySignal(SIGTRAP), "");
}

struct Numbered {
  explicit Numbered(int* counter) : number(++*counter) {}
  int number;
};

TEST(GuardedPool, ReusesAnObjectUntilItCrashes) {
  const FaultHandlers handlers;
  GuardedPool<Numbered> pool;
  int made = 0;
  const auto number_lent = [&](llvm::function_ref<void()> call, bool returns) {
    GuardedPool<Numbered>::Lease lease(pool, &made);
    const int number = lease->number;
    EXPECT_EQ(lease.run(call), returns);
    return number;
  };
  EXPECT_EQ(number_lent([] {}, true), 1);
  EXPECT_EQ(number_lent([] { std::abort(); }, false), 1);
  EXPECT_EQ(number_lent([] { llvm::report_fatal_error("gave up"); }, false), 2);
  EXPECT_EQ(number_lent([] {}, true), 3);
  EXPECT_EQ(number_lent([] {}, true), 3);
}

}  // namespace
}  // namespace wavehone::mc
