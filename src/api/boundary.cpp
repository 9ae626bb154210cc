#include "api/boundary.h"

#include <cfenv>
#include <new>

#include "mc/crash_recovery.h"
#include "report/json.h"
#include "report/text.h"

namespace wavehone::api {
namespace {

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

}  // namespace

wavehone_result* run_job(llvm::function_ref<wavehone_result()> job) noexcept try {
  const DefaultFloatEnvironment environment;
  const mc::FaultHandlers handlers;
  try {
    return new wavehone_result(job());
  } catch (const Error& error) {
    return failure(WAVEHONE_BAD_INPUT, error.diagnostics());
  } catch (const std::bad_alloc&) {
    return out_of_memory();
  } catch (const std::exception& error) {
    return failure(WAVEHONE_INTERNAL_ERROR,
                   {{.message = fmt::format("a bug in wavehone: {}", error.what())}});
  }
} catch (...) {
  return out_of_memory();
}

}  // namespace wavehone::api
