// Carries out a command line.
#pragma once

#include "cli/arguments.h"

namespace wavehone::cli {

/// Throws `Error` for bad input.
ExitStatus run(const Arguments& arguments);

}  // namespace wavehone::cli
