// Loops whose steps may run on several threads, with results that do not depend on how many.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <type_traits>
#include <vector>

namespace wavehone {

/// While it lives, the loops of the thread that made it share its threads, and so do the loops
/// inside those. Without a pool, a loop runs where it is called.
class ThreadPool {
 public:
  /// `threads` counts the caller's; 0 means one for each processor. They start when first needed.
  explicit ThreadPool(unsigned threads);
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  class Crew;

 private:
  std::unique_ptr<Crew> crew_;
  Crew* outer_;
};

/// Whether a loop that is started here may get other threads.
bool has_threads();

/// Calls `step` with each index below `count`. If some throw, the exception of the lowest comes
/// out, as from a plain loop, though later steps may have run.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& step);

template <typename Step>
auto parallel_map(std::size_t count, const Step& step) {
  using Result = std::invoke_result_t<Step, std::size_t>;
  static_assert(!std::is_same_v<Result, bool>, "the bits of a std::vector<bool> share words");
  std::vector<Result> results(count);
  parallel_for(count, [&](std::size_t index) { results[index] = step(index); });
  return results;
}

/// Empties `items`, whose elements own much memory.
template <typename T>
void parallel_clear(std::vector<T>& items) noexcept {
  try {
    parallel_for(items.size(), [&](std::size_t index) { const T gone = std::move(items[index]); });
  } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): one thread frees the rest
  }
  items.clear();
}

/// As `parallel_map`, but hands each index and result to `take`, in order, and holds only a few at
/// a time. `take` runs beside the later steps.
template <typename Step, typename Take>
void parallel_stream(std::size_t count, const Step& step, const Take& take) {
  using Batch = std::vector<std::invoke_result_t<Step, std::size_t>>;
  const std::size_t most = has_threads() ? 64 : 1;
  Batch done;
  for (std::size_t first = 0; first < count || !done.empty(); first += done.size()) {
    Batch next(std::min(most, count - first));
    parallel_for(next.size() + 1, [&](std::size_t rank) {
      if (rank > 0) {
        next[rank - 1] = step(first + rank - 1);
        return;
      }
      for (std::size_t index = first - done.size(); const auto& result : done)
        take(index++, result);
    });
    done = std::move(next);
  }
}

/// Takes numbered results from any thread, and gives them back by their numbers.
template <typename T>
class InOrder {
 public:
  void put(std::size_t number, T result) {
    const std::scoped_lock lock(mutex_);
    results_.emplace(number, std::move(result));
  }

  std::vector<T> take() && {
    std::vector<T> all;
    all.reserve(results_.size());
    for (auto& [number, result] : results_) all.push_back(std::move(result));
    return all;
  }

 private:
  std::mutex mutex_;
  std::map<std::size_t, T> results_;
};

}  // namespace wavehone
