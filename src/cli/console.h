// What the commands print.
#pragma once

#include <string_view>

#include "support/diagnostic.h"

namespace wavehone::cli {

/// Throws `Error` if the text cannot be written.
void print_output(std::string_view text);

void print_message(std::string_view text);
void print_messages(const Diagnostics& diagnostics);

}  // namespace wavehone::cli
