// Turns a crash into a result, and leaves all other crashes to the process's own handlers.
#pragma once

#include <optional>
#include <string>

namespace wavehone {

/// The handlers of SIGSEGV, SIGABRT and their like are ours while one of these lives, on any
/// thread. They pass on every signal that is not a fault inside `catch_faults`.
class FaultHandlers {
 public:
  FaultHandlers();
  FaultHandlers(const FaultHandlers&) = delete;
  FaultHandlers& operator=(const FaultHandlers&) = delete;
  ~FaultHandlers();
};

std::optional<std::string> catch_faults(void (*call)(const void*), const void* context);

/// Runs `call`, whose exceptions pass through. If it crashes, aborts or is abandoned, returns the
/// cause; no destructor has run then. Calls may nest. If no `FaultHandlers` lives, one is made for
/// good.
template <typename Call>
std::optional<std::string> catch_faults(const Call& call) {
  return catch_faults([](const void* context) { (*static_cast<const Call*>(context))(); }, &call);
}

/// Leaves this thread's innermost `catch_faults`. Returns only if there is none.
void unwind_to_recovery(const char* cause);

}  // namespace wavehone
