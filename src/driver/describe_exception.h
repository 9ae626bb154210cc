// Lets a job over many files go on after one has failed.
#pragma once

#include <exception>
#include <string>

#include "support/diagnostic.h"

namespace wavehone::driver {

/// What to tell the user of an exception that work on `file` has thrown.
Diagnostics describe_exception(const std::exception& failure, const std::string& file);

}  // namespace wavehone::driver
