#include "api/boundary.h"

#include <atomic>
#include <cfenv>
#include <new>

#include "report/json.h"
#include "report/text.h"
#include "support/crash_recovery.h"

namespace wavehone::api {
namespace {

/// A crash may leave a shared table half built, so no later job can be trusted.
std::atomic<bool> has_crashed = false;

/// The caller may flush denormals or round in another way, which would change our constants and the
/// emulator's results.
class DefaultFloatEnvironment {
 public:
  DefaultFloatEnvironment() {
    std::fegetenv(&callers_);
    std::fesetenv(FE_DFL_ENV);
  }
  DefaultFloatEnvironment(const DefaultFloatEnvironment&) = delete;
  DefaultFloatEnvironment& operator=(const DefaultFloatEnvironment&) = delete;
  ~DefaultFloatEnvironment() { std::fesetenv(&callers_); }

 private:
  std::fenv_t callers_{};
};

wavehone_result* failure(wavehone_status status, const Diagnostics& messages) {
  return new wavehone_result{status, report::to_text(messages), report::to_json(messages)};
}

wavehone_result* internal_error(std::string_view cause) {
  return failure(WAVEHONE_INTERNAL_ERROR,
                 {{Severity::error, {}, fmt::format("a bug in wavehone: {}", cause)}});
}

wavehone_result* result_of(wavehone_result (*job)(const void*), const void* context) noexcept try {
  try {
    return new wavehone_result(job(context));
  } catch (const Error& error) {
    return failure(WAVEHONE_BAD_INPUT, error.diagnostics());
  } catch (const std::bad_alloc&) {
    return out_of_memory();
  } catch (const std::exception& error) {
    return internal_error(error.what());
  }
} catch (...) {
  return out_of_memory();
}

}  // namespace

wavehone_result* run_job(wavehone_result (*job)(const void*), const void* context) noexcept try {
  if (has_crashed) return internal_error("an earlier job crashed, so this process gets no more");
  const DefaultFloatEnvironment environment;
  const FaultHandlers handlers;
  wavehone_result* result = nullptr;
  const auto fault = catch_faults([&] { result = result_of(job, context); });
  if (!fault) return result;
  has_crashed = true;
  return internal_error(*fault);
} catch (...) {
  return out_of_memory();
}

}  // namespace wavehone::api
