// Output to stdout and stderr. A terminal gets control characters as escapes.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "report/text.h"

namespace wavehone::cli {

/// Throws `Error` if the text cannot be written.
void print_output(std::string_view text);

void print_message(std::string_view text);
void print_messages(const Diagnostics& diagnostics);

enum class Stream : std::uint8_t { output, messages };

/// For a report that has escaped the input's escape characters, so that the rest set its colours.
void print_coloured(Stream stream, std::string_view text);

/// As `write_file`, where `path` may be the terminal.
void write_output(const std::string& path, ByteView contents, const std::string& like = {});

/// On if the stream is a terminal and the user has not set `NO_COLOR`.
report::Colour colour_on(Stream stream);

/// Drawn on stderr if stderr is a terminal, and erased on destruction.
class ProgressBar {
 public:
  /// `unit` is what the bar counts, such as "files".
  explicit ProgressBar(std::string_view unit) : unit_(unit) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { wipe(); }

  void show(std::size_t done, std::size_t total);
  /// As `show`, but not for a short job, and only a few times a second.
  void show_if_slow(std::size_t done, std::size_t total);
  void wipe();

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds interval{250};

  Clock::time_point next_ = Clock::now() + interval;
  std::string_view unit_;
  bool is_shown_ = false;
};

}  // namespace wavehone::cli
