// Runs the command that the arguments name, and prints its report.
#pragma once

#include "cli/arguments.h"

namespace wavehone::cli {

/// Throws `Error` for bad input.
ExitStatus run(const Arguments& arguments);

}  // namespace wavehone::cli
