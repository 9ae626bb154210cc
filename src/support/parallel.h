// Loops whose steps may run on several threads, with results that do not depend on how many.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <type_traits>
#include <vector>

namespace wavehone {

/// While the pool lives, it runs the parallel loops of the thread that created it, nested loops
/// included. Without a pool, a loop runs on the calling thread.
class ThreadPool {
 public:
  /// `threads` counts the caller's; 0 means one for each processor. They start when first needed.
  explicit ThreadPool(unsigned threads);
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  class Workers;

 private:
  std::unique_ptr<Workers> workers_;
  Workers* outer_;
};

/// Whether a loop that is started here may get other threads.
bool has_threads();

/// Calls `step` with each index below `count`. If steps throw, the exception of the lowest index
/// propagates, as in a serial loop, though later steps may have run.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& step);

template <typename Step>
auto parallel_map(std::size_t count, const Step& step) {
  using Result = std::invoke_result_t<Step, std::size_t>;
  static_assert(!std::is_same_v<Result, bool>, "the bits of a std::vector<bool> share words");
  std::vector<Result> results(count);
  parallel_for(count, [&](std::size_t index) { results[index] = step(index); });
  return results;
}

/// Collects numbered results from any thread, and returns them sorted by number.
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
