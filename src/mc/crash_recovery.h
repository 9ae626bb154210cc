// Keeps a crash or a fatal error inside LLVM from ending the process. Any other crash goes to the
// process's own signal handlers.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include <llvm/ADT/STLFunctionalExtras.h>

namespace wavehone::mc {

/// Installs our handlers for SIGSEGV, SIGABRT and the other faults while any instance lives. The
/// handlers forward every signal that is not a fault inside `run_guarded`.
class FaultHandlers {
 public:
  FaultHandlers();
  FaultHandlers(const FaultHandlers&) = delete;
  FaultHandlers& operator=(const FaultHandlers&) = delete;
  ~FaultHandlers();
};

/// Runs `call`, a call into LLVM. After a crash or a fatal error, returns the cause: no destructor
/// has run, and the objects that `call` was changing are in an unknown state. Without a live
/// `FaultHandlers`, the handlers are installed permanently.
///
/// Exceptions pass through, including `std::bad_alloc` for LLVM's own allocations. LLVM is built
/// without exception clean-ups, so an exception leaks what LLVM's frames own.
std::optional<std::string> run_guarded(llvm::function_ref<void()> call);

/// Lends stateful LLVM objects to one thread at a time. An object that crashed is not lent again.
template <typename T>
class GuardedPool {
 public:
  class Lease {
   public:
    /// Constructs a `T` from `arguments` if the pool has no idle object.
    explicit Lease(GuardedPool& pool, const auto&... arguments) : pool_(pool) {
      const std::scoped_lock lock(pool_.mutex_);
      if (pool_.idle_.empty()) pool_.idle_.push_back(std::make_unique<T>(arguments...));
      object_ = std::move(pool_.idle_.back());
      pool_.idle_.pop_back();
    }
    ~Lease() {
      const std::scoped_lock lock(pool_.mutex_);
      if (object_) pool_.idle_.push_back(std::move(object_));
    }

    T* operator->() const { return object_.get(); }

    /// Returns false if `call` crashed, which ends the lease. The object is destroyed under guard
    /// rather than leaked, because one input may crash LLVM at each of its instructions.
    [[nodiscard]] bool run(llvm::function_ref<void()> call) {
      if (run_guarded(call)) run_guarded([&] { object_.reset(); });
      return object_ != nullptr;
    }

   private:
    GuardedPool& pool_;
    std::unique_ptr<T> object_;
  };

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<T>> idle_;
};

}  // namespace wavehone::mc
