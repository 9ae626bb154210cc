#include "mc/crash_recovery.h"

#include <new>

#include <llvm/Support/ErrorHandling.h>

#include "support/crash_recovery.h"
#include "support/diagnostic.h"

namespace wavehone::mc {
namespace {

void leave_guarded_call(void* /*data*/, const char* reason, bool /*is_crash*/) {
  unwind_to_recovery(reason);
  fail("LLVM failed: {}", reason);  // outside a guarded call
}

void throw_bad_alloc(void* /*data*/, const char* /*reason*/, bool /*is_crash*/) {
  throw std::bad_alloc();
}

/// Set at load time: without them, LLVM would exit where it gives up.
[[maybe_unused]] const bool has_handlers = [] {
  llvm::install_fatal_error_handler(leave_guarded_call);
  llvm::install_bad_alloc_error_handler(throw_bad_alloc);
  return true;
}();

}  // namespace

std::optional<std::string> run_guarded(llvm::function_ref<void()> call) {
  return catch_faults(call);
}

}  // namespace wavehone::mc
