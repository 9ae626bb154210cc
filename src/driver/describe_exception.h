// Turns an exception into diagnostics, so that a command can continue with its other files.
#pragma once

#include <exception>
#include <string>

#include "support/diagnostic.h"

namespace wavehone::driver {

/// The diagnostics for an exception that was thrown while processing `file`.
Diagnostics describe_exception(const std::exception& failure, const std::string& file);

}  // namespace wavehone::driver
