#include "cli/console.h"

#include <cstdio>
#include <cstdlib>
#include <tuple>
#include <unistd.h>
#include <utility>

#include "support/files.h"

namespace wavehone::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// Whether the stream is a terminal that understands escape sequences.
bool is_terminal(Stream stream) {
  return isatty(stream == Stream::output ? STDOUT_FILENO : STDERR_FILENO) != 0 &&
         environment("TERM") != "dumb";
}

}  // namespace

void print_output(std::string_view text) { write_file("-", text); }

void print_message(std::string_view text) {
  std::ignore = std::fwrite(text.data(), 1, text.size(), stderr);
}

void print_messages(const Diagnostics& diagnostics) { print_message(report::to_text(diagnostics)); }

report::Colour colour_on(Stream stream) {
  const bool is_on = is_terminal(stream) && environment("NO_COLOR").empty();
  return is_on ? report::Colour::on : report::Colour::off;
}

void ProgressBar::wipe() {
  if (std::exchange(is_shown_, false)) print_message("\r\x1b[K");
}

void ProgressBar::show(std::size_t done, std::size_t total) {
  constexpr std::size_t width = 30;
  if (total < 2 || !is_terminal(Stream::messages)) return;
  is_shown_ = true;
  print_message(fmt::format("\r[{:{}}] {}/{} {}", std::string(width * done / total, '#'), width,
                            done, total, unit_));
}

}  // namespace wavehone::cli
