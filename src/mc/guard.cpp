#include "mc/guard.h"

#include <csignal>
#include <vector>

#include <llvm/Support/CrashRecoveryContext.h>
#include <llvm/Support/ErrorHandling.h>

namespace wavehone::mc {
namespace {

thread_local std::string fatal_error;

void leave_guarded_call(void* /*data*/, const char* reason, bool /*is_crash*/) {
  fatal_error = reason;
  if (auto* context = llvm::CrashRecoveryContext::GetCurrent()) context->HandleExit(1);
}

/// A deeply nested expression overflows the stack, so the handler needs one of its own.
class SignalStack {
 public:
  SignalStack() {
    const stack_t stack{.ss_sp = memory_.data(), .ss_size = memory_.size()};
    sigaltstack(&stack, &previous_);
  }
  SignalStack(const SignalStack&) = delete;
  SignalStack& operator=(const SignalStack&) = delete;
  ~SignalStack() { sigaltstack(&previous_, nullptr); }

 private:
  std::vector<char> memory_ = std::vector<char>(std::size_t{1} << 16U);
  stack_t previous_{};
};

bool install_handlers() {
  llvm::install_fatal_error_handler(leave_guarded_call);
  llvm::install_bad_alloc_error_handler(leave_guarded_call);
  llvm::CrashRecoveryContext::Enable();
  struct sigaction action{};
  sigaction(SIGSEGV, nullptr, &action);
  action.sa_flags |= SA_ONSTACK;
  return sigaction(SIGSEGV, &action, nullptr) == 0;
}

}  // namespace

std::optional<std::string> run_guarded(llvm::function_ref<void()> call) {
  [[maybe_unused]] static const bool installed = install_handlers();
  thread_local const SignalStack stack;
  fatal_error.clear();
  if (llvm::CrashRecoveryContext().RunSafely(call)) return {};
  return fatal_error.empty() ? "it crashed" : fatal_error;
}

}  // namespace wavehone::mc
