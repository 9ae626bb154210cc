#include "driver/describe_exception.h"

#include <new>

namespace wavehone::driver {

Diagnostics describe_exception(const std::exception& failure, const std::string& file) {
  if (const auto* error = dynamic_cast<const Error*>(&failure)) {
    Error named(*error);
    named.name_file(file);
    return named.diagnostics();
  }
  const bool lacks_memory = dynamic_cast<const std::bad_alloc*>(&failure) != nullptr;
  return {{Severity::error,
           {file},
           lacks_memory ? "out of memory" : fmt::format("internal error: {}", failure.what())}};
}

}  // namespace wavehone::driver
