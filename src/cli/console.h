// Output to stdout and stderr.
#pragma once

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
  void wipe();

 private:
  std::string_view unit_;
  bool is_shown_ = false;
};

}  // namespace wavehone::cli
