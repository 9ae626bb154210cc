// Prepares the words of a command line for CLI11, and refuses mistakes that it would accept or
// explain badly.
#pragma once

#include <string>
#include <vector>

#include "cli/syntax.h"

namespace wavehone::cli {

/// Accepts `help` and LLVM's `-flag=value`. Throws `Error` for an unknown command or flag, and for
/// a flag that stands where a value belongs.
std::vector<std::string> normalise(std::vector<std::string> args, const Syntax& syntax);

/// CLI11 would split a positional argument such as `[a,b]`, so `normalise` marks its end. This
/// takes the marks off again.
void unmark(std::vector<std::string>& positionals);

}  // namespace wavehone::cli
