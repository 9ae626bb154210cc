#include "cli/console.h"

#include <cstdio>
#include <tuple>

#include "support/files.h"

namespace wavehone::cli {

void print_output(std::string_view text) { write_file("-", text); }

void print_message(std::string_view text) {
  std::ignore = std::fwrite(text.data(), 1, text.size(), stderr);
}

void print_messages(const Diagnostics& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) print_message(to_string(diagnostic));
}

}  // namespace wavehone::cli
