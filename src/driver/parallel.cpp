#include "driver/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace wavehone::driver {

void run_in_parallel(std::size_t count, unsigned threads,
                     const std::function<void(std::size_t)>& job, const Progress& progress) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::size_t done = 0;
  const auto work = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      job(index);
      const std::scoped_lock lock(mutex);
      if (progress) progress(++done, count);
    }
  };
  if (threads == 0) threads = std::thread::hardware_concurrency();
  std::vector<std::future<void>> others;
  while (others.size() + 1 < std::min<std::size_t>(threads, count)) {
    others.push_back(std::async(std::launch::async, work));
  }
  work();
  for (std::future<void>& other : others) other.get();
}

}  // namespace wavehone::driver
