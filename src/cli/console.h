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
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { wipe(); }

  void show(std::size_t done, std::size_t total);
  void wipe();

 private:
  bool is_shown_ = false;
};

}  // namespace wavehone::cli
