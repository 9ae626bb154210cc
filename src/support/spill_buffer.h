// Output that waits until all of it is there.
#pragma once

#include <optional>
#include <string>

#include "support/file_descriptor.h"
#include "support/sink.h"

namespace wavehone {

/// Holds little in memory. More goes to a file without a name, of which nothing stays however the
/// process ends.
class SpillBuffer {
 public:
  /// For the file at `path`, whose disk takes the overflow, as the temporary folder may be memory.
  explicit SpillBuffer(std::string path) : path_(std::move(path)) {}

  void append(ByteView piece);
  void replay(const ByteSink& sink) const;

 private:
  std::string path_;
  std::optional<Descriptor> overflow_;
  Bytes tail_;  ///< what follows the contents of `overflow_`
};

}  // namespace wavehone
