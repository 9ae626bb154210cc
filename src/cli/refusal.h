// Reports the error that ends a command.
#pragma once

#include <span>
#include <string>

#include "support/diagnostic.h"

namespace wavehone::cli {

/// Prints the messages as text, and also as the report if `args` ask for JSON or SARIF. It reads
/// the raw arguments, because they may be what was refused.
void print_refusal(const Diagnostics& messages, std::span<const std::string> args);

}  // namespace wavehone::cli
