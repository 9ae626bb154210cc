// Runs the system's C preprocessor on a `.S` file, and maps its lines back to the originals.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "formats/document.h"

namespace wavehone::formats {

/// The line markers of a preprocessor's output.
class LineMarkers {
 public:
  LineMarkers() = default;
  /// Takes the markers out of `text`, the output for the file `name`, and leaves their lines empty.
  LineMarkers(std::string name, Bytes& text);

  [[nodiscard]] bool empty() const { return markers_.empty(); }

  /// A location in the output, as one in the preprocessor's input. Any other is returned as it is.
  [[nodiscard]] Location original(Location location) const;

 private:
  std::string name_;
  std::map<unsigned, SourceLine> markers_;  ///< by the line of the output that each describes
};

/// Whether `options` ask for the preprocessor, and it has anything to do in this file.
bool needs_preprocessor(const std::string& path, std::string_view text,
                        const InputOptions& options);

/// Runs `$CPP`, or else `cpp`, without a shell. Throws `Error` with its messages if it fails.
Bytes preprocess(const std::string& path, const InputOptions& options);

}  // namespace wavehone::formats
