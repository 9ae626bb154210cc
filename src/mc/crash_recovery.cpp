#include "mc/crash_recovery.h"

#include <array>
#include <atomic>
#include <csetjmp>
#include <csignal>
#include <cstring>
#include <pthread.h>
#include <unistd.h>

#include <llvm/Support/ErrorHandling.h>

#include "support/diagnostic.h"

namespace wavehone::mc {
namespace {

constexpr std::array fault_signals{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};

std::mutex handlers_mutex;
std::atomic<unsigned> handlers_alive = 0;
std::array<struct sigaction, NSIG> earlier_actions;

/// Holds each thread's innermost `RecoveryPoint`. A handler cannot use `thread_local`: in a shared
/// library, a thread's first access allocates.
pthread_key_t recovery_key() {
  static const pthread_key_t key = [] {
    pthread_key_t made{};
    pthread_key_create(&made, nullptr);
    return made;
  }();
  return key;
}

/// The point at which this thread resumes after a fault.
class RecoveryPoint {
 public:
  RecoveryPoint() { pthread_setspecific(recovery_key(), this); }
  RecoveryPoint(const RecoveryPoint&) = delete;
  RecoveryPoint& operator=(const RecoveryPoint&) = delete;
  ~RecoveryPoint() { pthread_setspecific(recovery_key(), outer_); }

  static RecoveryPoint* innermost() {
    return static_cast<RecoveryPoint*>(pthread_getspecific(recovery_key()));
  }

  sigjmp_buf resume;

 private:
  const RecoveryPoint* outer_ = innermost();
};

/// A fixed buffer, because a crash may leave the heap unusable.
thread_local std::array<char, 256> last_cause;

/// Jumps out of this thread's innermost `run_guarded`. Returns only if there is none.
void unwind_to_recovery(const char* cause) {
  RecoveryPoint* point = RecoveryPoint::innermost();
  if (point == nullptr) return;
  std::strncpy(last_cause.data(), cause, last_cause.size() - 1);
  siglongjmp(point->resume, 1);
}

/// Installed at load time, because LLVM's default is to exit on a fatal error.
[[maybe_unused]] const bool has_error_handlers = [] {
  llvm::install_fatal_error_handler([](void*, const char* reason, bool) {
    unwind_to_recovery(reason);
    fail("LLVM failed: {}", reason);  // outside a guarded call
  });
  llvm::install_bad_alloc_error_handler([](void*, const char*, bool) { throw std::bad_alloc(); });
  return true;
}();

void pass_on(int number, siginfo_t* info, void* context) {
  const struct sigaction& earlier = earlier_actions[number];
  const bool is_sent = info->si_code <= 0;
  if (earlier.sa_handler == SIG_IGN && is_sent) return;
  if (earlier.sa_handler == SIG_DFL || earlier.sa_handler == SIG_IGN) {
    std::signal(number, SIG_DFL);
    std::raise(number);
  } else if ((earlier.sa_flags & SA_SIGINFO) != 0) {
    earlier.sa_sigaction(number, info, context);
  } else {
    earlier.sa_handler(number);
  }
}

void handle(int number, siginfo_t* info, void* context) {
  const bool is_own = info->si_code > 0 || (info->si_code == SI_TKILL && info->si_pid == getpid());
  if (is_own) unwind_to_recovery("it crashed");
  pass_on(number, info, context);
}

struct sigaction action_for(int number) {
  struct sigaction action{};
  sigaction(number, nullptr, &action);
  return action;
}

/// A stack overflow can be handled only on an alternate stack. A thread that has one keeps it.
class SignalStack {
 public:
  SignalStack() {
    if ((current().ss_flags & SS_DISABLE) == 0) return;
    memory_.resize(std::size_t{1} << 16U);
    const stack_t stack{.ss_sp = memory_.data(), .ss_size = memory_.size()};
    sigaltstack(&stack, nullptr);
  }
  SignalStack(const SignalStack&) = delete;
  SignalStack& operator=(const SignalStack&) = delete;
  ~SignalStack() {
    const stack_t none{.ss_flags = SS_DISABLE};
    if (!memory_.empty() && current().ss_sp == memory_.data()) sigaltstack(&none, nullptr);
  }

 private:
  static stack_t current() {
    stack_t stack{};
    sigaltstack(nullptr, &stack);
    return stack;
  }

  std::vector<char> memory_;
};

}  // namespace

FaultHandlers::FaultHandlers() {
  const std::scoped_lock lock(handlers_mutex);
  if (handlers_alive == 0) {
    recovery_key();
    struct sigaction ours{};
    ours.sa_sigaction = handle;
    // With the signal never blocked, a jump out of the handler has no mask to restore.
    ours.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESTART;
    for (const int number : fault_signals) {
      const struct sigaction earlier = action_for(number);
      if (earlier.sa_sigaction != handle) earlier_actions[number] = earlier;
      sigaction(number, &ours, nullptr);
    }
  }
  ++handlers_alive;
}

FaultHandlers::~FaultHandlers() {
  const std::scoped_lock lock(handlers_mutex);
  if (--handlers_alive != 0) return;
  for (const int number : fault_signals) {
    // The process may have set a handler of its own in the meantime.
    if (action_for(number).sa_sigaction == handle)
      sigaction(number, &earlier_actions[number], nullptr);
  }
}

std::optional<std::string> run_guarded(llvm::function_ref<void()> call) {
  if (handlers_alive == 0) {
    static const FaultHandlers permanent;
  }
  thread_local const SignalStack stack;
  RecoveryPoint point;
  if (sigsetjmp(point.resume, 0) != 0) return last_cause.data();
  call();
  return {};
}

}  // namespace wavehone::mc
