#include "emulator/parallel_workgroups.h"

#include <algorithm>
#include <condition_variable>
#include <map>
#include <mutex>

#include <llvm/ADT/STLExtras.h>

#include "support/parallel.h"

namespace wavehone::emulator {
namespace {

/// A set of addresses that is cheap to add to.
class RangeLog {
 public:
  void add(std::uint64_t begin, std::uint64_t end) {
    if (!ranges_.empty() && ranges_.back().second == begin) {
      ranges_.back().second = end;
      return;
    }
    constexpr std::size_t min_merged = 1U << 16U;
    if (ranges_.size() == ranges_.capacity() && ranges_.size() >= min_merged) {
      merge();
      ranges_.reserve(2 * ranges_.size());
    }
    ranges_.emplace_back(begin, end);
  }

  /// Sorts the ranges, and joins those that touch.
  void merge() {
    std::ranges::sort(ranges_);
    std::size_t count = 0;
    for (const Range& range : ranges_) {
      if (count != 0 && range.first <= ranges_[count - 1].second) {
        ranges_[count - 1].second = std::max(ranges_[count - 1].second, range.second);
      } else {
        ranges_[count++] = range;
      }
    }
    ranges_.resize(count);
  }

  /// This log must be merged.
  [[nodiscard]] bool overlaps(const RangeLog& other) const {
    if (ranges_.empty()) return false;
    return llvm::any_of(other.ranges_, [&](const Range& range) {
      if (range.second <= ranges_.front().first) return false;
      const auto found = std::ranges::upper_bound(ranges_, range.first, {}, &Range::second);
      return found != ranges_.end() && found->first < range.second;
    });
  }

 private:
  using Range = std::pair<std::uint64_t, std::uint64_t>;
  std::vector<Range> ranges_;
};

struct AccessLog {
  [[nodiscard]] bool conflicts_with(const AccessLog& other) const {
    return writes.overlaps(other.writes) || writes.overlaps(other.reads) ||
           other.writes.overlaps(reads);
  }

  RangeLog reads;
  RangeLog writes;
};

struct Transaction {
  std::uint64_t first_concurrent = 0;  ///< the earliest position uncommitted when this one began
  AccessLog speculative;
  AccessLog in_turn;  ///< after all earlier workgroups had committed
  WorkgroupResult result;
};

class Coordinator {
 public:
  Coordinator(const DispatchState& state, const WorkgroupStream& stream, unsigned threads)
      : state_(state), stream_(stream), window_(4 * std::uint64_t{threads}) {}

  void work();
  void wait_for_turn(std::uint64_t position) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return committed_ == position || is_cancelled_; });
    if (is_cancelled_) fault("is cancelled");
  }
  void cancel() {
    const std::scoped_lock lock(mutex_);
    is_cancelled_ = true;
    changed_.notify_all();
  }
  [[nodiscard]] bool is_cancelled() const { return is_cancelled_; }

 private:
  void commit_finished();

  const DispatchState& state_;
  const WorkgroupStream& stream_;
  std::uint64_t window_;  ///< how far workgroups may run ahead of the last commit
  std::mutex mutex_;
  std::condition_variable changed_;
  std::uint64_t started_ = 0;
  std::uint64_t committed_ = 0;
  std::map<std::uint64_t, Transaction> finished_;  ///< by position in the stream
  std::atomic<bool> is_cancelled_ = false;
};

class Logger final : public MemoryObserver {
 public:
  Logger(Coordinator& coordinator, std::uint64_t position, Transaction& transaction)
      : coordinator_(coordinator), position_(position), transaction_(transaction) {}

  void observe(const Wave& /*wave*/, const Transfer& transfer) override {
    if (transfer.space != Space::global || transfer.is_constant) return;
    if (transfer.is_atomic && !std::exchange(has_turn_, true))
      coordinator_.wait_for_turn(position_);
    AccessLog& log = has_turn_ ? transaction_.in_turn : transaction_.speculative;
    for (const ByteRun& run : transfer.runs)
      (transfer.is_write ? log.writes : log.reads).add(run.address, run.address + run.size);
  }

 private:
  Coordinator& coordinator_;
  std::uint64_t position_;
  Transaction& transaction_;
  bool has_turn_ = false;
};

void Coordinator::work() {
  WorkgroupRunner runner(state_);
  std::unique_lock lock(mutex_);
  for (;;) {
    changed_.wait(lock, [&] { return started_ < committed_ + window_ || is_cancelled_; });
    const std::optional<std::uint64_t> workgroup = is_cancelled_ ? std::nullopt : stream_.next();
    if (!workgroup) return;
    const std::uint64_t position = started_++;
    Transaction transaction{committed_};
    lock.unlock();

    Logger logger(*this, position, transaction);
    transaction.result = runner.run(*workgroup, {&logger, &is_cancelled_});
    transaction.speculative.writes.merge();
    transaction.in_turn.writes.merge();

    lock.lock();
    if (transaction.result.trap) is_cancelled_ = true;
    finished_.emplace(position, std::move(transaction));
    commit_finished();
    changed_.notify_all();
  }
}

void Coordinator::commit_finished() {
  while (!is_cancelled_ && finished_.contains(committed_)) {
    Transaction& next = finished_.at(committed_);
    for (std::uint64_t position = next.first_concurrent; position < committed_; ++position) {
      const Transaction& earlier = finished_.at(position);
      if (next.speculative.conflicts_with(earlier.speculative) ||
          next.speculative.conflicts_with(earlier.in_turn)) {
        is_cancelled_ = true;
        return;
      }
    }
    stream_.commit(next.result);
    // No later workgroup began before this one did.
    finished_.erase(finished_.begin(), finished_.find(next.first_concurrent));
    ++committed_;
  }
}

}  // namespace

bool run_in_parallel(const DispatchState& state, const WorkgroupStream& stream, unsigned threads) {
  Coordinator coordinator(state, stream, threads);
  const ThreadPool pool(threads);
  parallel_for(threads, [&](std::size_t /*thread*/) {
    try {
      coordinator.work();
    } catch (...) {
      coordinator.cancel();
      throw;
    }
  });
  return !coordinator.is_cancelled();
}

}  // namespace wavehone::emulator
