#include "support/parallel.h"

#include <algorithm>
#include <condition_variable>
#include <csignal>
#include <exception>
#include <sched.h>
#include <system_error>
#include <thread>
#include <utility>

namespace wavehone {
namespace {

thread_local ThreadPool::Workers* current_workers = nullptr;

/// A container or `taskset` may grant fewer processors than the machine has.
unsigned usable_processors() {
  cpu_set_t granted{};
  const bool is_known = sched_getaffinity(0, sizeof granted, &granted) == 0;
  return is_known ? static_cast<unsigned>(CPU_COUNT(&granted))
                  : std::thread::hardware_concurrency();
}

/// An interrupt must go to the thread that writes files, which blocks it until temporary files are
/// removed. A new thread inherits its creator's signal mask.
template <typename Work>
std::thread start_with_signals_blocked(Work work) {
  sigset_t blocked{};
  sigset_t earlier{};
  sigfillset(&blocked);
  for (const int fault : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP})
    sigdelset(&blocked, fault);
  pthread_sigmask(SIG_BLOCK, &blocked, &earlier);
  std::thread thread;
  try {
    thread = std::thread(std::move(work));
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): the others do its share
  }
  pthread_sigmask(SIG_SETMASK, &earlier, nullptr);
  return thread;
}

struct Loop {
  const std::function<void(std::size_t)>& step;
  std::size_t end;  ///< after a failure, the index that failed
  std::size_t serial = 0;
  std::size_t next = 0;
  std::size_t running = 0;
  std::exception_ptr failure;
};

}  // namespace

/// An idle thread takes a step of the oldest loop, whose steps are the largest. A thread that waits
/// for its own loop helps only with newer loops, so it is never delayed for long.
class ThreadPool::Workers {
 public:
  explicit Workers(unsigned count) : unstarted_(count) { threads_.reserve(count); }
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  ~Workers() {
    {
      const std::scoped_lock lock(mutex_);
      is_ending_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) {
      if (thread.joinable()) thread.join();
    }
  }

  void run(Loop& loop) {
    std::unique_lock lock(mutex_);
    for (; unstarted_ > 0 && threads_.size() + 1 < loop.end + loops_.size(); --unstarted_)
      threads_.push_back(start_with_signals_blocked([this] { serve(); }));
    loop.serial = ++serials_;
    loops_.push_back(&loop);
    changed_.notify_all();
    while (loop.next < loop.end || loop.running > 0) take_step_or_wait(loop.serial, lock);
    std::erase(loops_, &loop);
    if (loop.failure) std::rethrow_exception(loop.failure);
  }

 private:
  void serve() {
    current_workers = this;
    std::unique_lock lock(mutex_);
    while (!is_ending_) take_step_or_wait(0, lock);
  }

  void take_step_or_wait(std::size_t oldest, std::unique_lock<std::mutex>& lock) {
    const auto found = std::ranges::find_if(
        loops_, [&](const Loop* each) { return each->serial >= oldest && each->next < each->end; });
    if (found == loops_.end()) {
      changed_.wait(lock);
      return;
    }
    Loop& loop = **found;
    const std::size_t index = loop.next++;
    ++loop.running;
    lock.unlock();
    std::exception_ptr failure;
    try {
      loop.step(index);
    } catch (...) {
      failure = std::current_exception();
    }
    lock.lock();
    if (failure && index < loop.end) {
      loop.end = index;
      loop.failure = std::move(failure);
    }
    if (--loop.running == 0 && loop.next >= loop.end) changed_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Loop*> loops_;  ///< the oldest first
  std::size_t serials_ = 0;
  std::vector<std::thread> threads_;
  unsigned unstarted_;
  bool is_ending_ = false;
};

ThreadPool::ThreadPool(unsigned threads) : outer_(current_workers) {
  if (threads == 0) threads = usable_processors();
  if (threads > 1) workers_ = std::make_unique<Workers>(threads - 1);
  current_workers = workers_.get();
}

ThreadPool::~ThreadPool() { current_workers = outer_; }

bool has_threads() { return current_workers != nullptr; }

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& step) {
  if (count > 1 && has_threads()) {
    Loop loop{step, count};
    current_workers->run(loop);
  } else {
    for (std::size_t index = 0; index < count; ++index) step(index);
  }
}

}  // namespace wavehone
