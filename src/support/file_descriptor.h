// An open file of the operating system.
#pragma once

#include <array>
#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>
#include <unistd.h>

#include "support/bytes.h"

namespace wavehone {

/// Throws an `Error` with the cause in `errno`.
[[noreturn]] inline void fail_on(const std::string& name, std::string_view action) {
  const std::string cause = std::generic_category().message(errno);
  throw Error({.file = name}, fmt::format("cannot {}: {}", action, cause));
}

class FileDescriptor {
 public:
  explicit FileDescriptor(int number) : number_(number) {}
  FileDescriptor(const FileDescriptor&) = delete;
  FileDescriptor& operator=(const FileDescriptor&) = delete;
  ~FileDescriptor() {
    if (number_ >= 0) close(number_);
  }
  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

inline void write_all(int descriptor, ByteView contents, const std::string& name) {
  while (!contents.empty()) {
    const ssize_t written = write(descriptor, contents.data(), contents.size());
    if (written < 0 && errno != EINTR) fail_on(name, "write");
    if (written > 0) contents.remove_prefix(static_cast<std::size_t>(written));
  }
}

/// Reads to the end of the file, and calls `take` with each chunk.
template <typename Take>
void read_all(int descriptor, const std::string& name, const Take& take) {
  std::array<char, 1U << 16U> piece;
  while (const ssize_t count = read(descriptor, piece.data(), piece.size())) {
    if (count < 0 && errno != EINTR) fail_on(name, "read");
    if (count > 0) take(ByteView(piece.data(), static_cast<std::size_t>(count)));
  }
}

}  // namespace wavehone
