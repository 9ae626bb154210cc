// The text of the source lines that a line table names.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "support/bytes.h"

namespace wavehone::driver {

class SourceFiles {
 public:
  /// A relative path is looked up as by `.include`: in the current folder, in `include_folders`,
  /// and beside `input`.
  SourceFiles(std::vector<std::string> include_folders, const std::string& input);

  /// Without its indentation. Empty if the file cannot be read, or is too short.
  std::string line(const std::string& path, unsigned number);

 private:
  struct File {
    Bytes text;
    std::vector<std::string_view> lines;
  };

  [[nodiscard]] Bytes read(const std::string& path) const;

  std::vector<std::string> folders_;
  std::map<std::string, File> files_;
};

}  // namespace wavehone::driver
