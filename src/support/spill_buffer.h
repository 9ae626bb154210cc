// Buffers output until it is complete.
#pragma once

#include <optional>
#include <string>

#include "support/file_descriptor.h"
#include "support/sink.h"

namespace wavehone {

/// Keeps a bounded amount in memory. The rest goes to an anonymous file, which disappears however
/// the process ends.
class SpillBuffer {
 public:
  /// The overflow goes to the disk of `path`, because the temporary folder may be in memory.
  explicit SpillBuffer(std::string path) : path_(std::move(path)) {}

  void append(ByteView piece);
  void replay(const ByteSink& sink) const;

 private:
  std::string path_;
  std::optional<FileDescriptor> overflow_;
  Bytes tail_;  ///< what follows the contents of `overflow_`
};

}  // namespace wavehone
