#include "cli/console.h"

#include <cstdio>
#include <cstdlib>
#include <tuple>
#include <unistd.h>
#include <utility>

#include "support/files.h"
#include "support/text.h"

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

/// Escapes the control characters of ASCII and of Unicode's C1 block, but for those of layout and
/// those in `kept`. The escapes are valid in a JSON string.
std::string escaped(std::string_view text, std::string_view kept) {
  std::string shown;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto code = static_cast<unsigned char>(text[at]);
    const auto next = static_cast<unsigned char>(at + 1 < text.size() ? text[at + 1] : 0);
    const bool is_layout = code == '\n' || code == '\t' || (code == '\r' && next == '\n');
    if (code == 0xc2 && next >= 0x80 && next < 0xa0) {
      shown += fmt::format("\\u{:04x}", next);
      ++at;
    } else if ((code < ' ' || code == 0x7f) && !is_layout && !contains(kept, text.substr(at, 1))) {
      shown += fmt::format("\\u{:04x}", code);
    } else {
      shown += text[at];
    }
  }
  return shown;
}

void write_to(Stream stream, std::string_view text) {
  if (stream == Stream::output) {
    write_file("-", text);
  } else {
    std::ignore = std::fwrite(text.data(), 1, text.size(), stderr);
  }
}

void print_to(Stream stream, std::string_view text, std::string_view kept = "") {
  if (isatty(stream == Stream::output ? STDOUT_FILENO : STDERR_FILENO) != 0) {
    write_to(stream, escaped(text, kept));
  } else {
    write_to(stream, text);
  }
}

}  // namespace

void print_output(std::string_view text) { print_to(Stream::output, text); }

void print_message(std::string_view text) { print_to(Stream::messages, text); }

void print_coloured(Stream stream, std::string_view text) { print_to(stream, text, "\x1b"); }

void write_output(const std::string& path, ByteView contents, const std::string& like) {
  if (is_standard_output(path) && isatty(STDOUT_FILENO) != 0) {
    print_output(contents);
  } else {
    write_file(path, contents, like);
  }
}

void print_messages(const Diagnostics& diagnostics) { print_message(report::to_text(diagnostics)); }

report::Colour colour_on(Stream stream) {
  const bool is_on = is_terminal(stream) && environment("NO_COLOR").empty();
  return is_on ? report::Colour::on : report::Colour::off;
}

void ProgressBar::wipe() {
  if (std::exchange(is_shown_, false)) write_to(Stream::messages, "\r\x1b[K");
}

void ProgressBar::show_if_slow(std::size_t done, std::size_t total) {
  if (Clock::now() < next_) return;
  show(done, total);
  next_ = Clock::now() + interval;
}

void ProgressBar::show(std::size_t done, std::size_t total) {
  constexpr std::size_t width = 30;
  if (total < 2 || !is_terminal(Stream::messages)) return;
  is_shown_ = true;
  write_to(Stream::messages,
           fmt::format("\r[{:{}}] {}/{} {}", std::string(width * done / total, '#'), width, done,
                       total, unit_));
}

}  // namespace wavehone::cli
