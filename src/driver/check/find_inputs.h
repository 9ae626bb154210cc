// Finds the GPU code in folders.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "support/diagnostic.h"
#include "support/input_file.h"
#include "support/lazy.h"

namespace wavehone::driver {

struct Input {
  std::string path;
  bool is_named = true;  ///< by the user; otherwise it was found in a folder, and may be anything
};

class Search {
 public:
  /// `include_folders` must outlive the search.
  Search(std::span<const std::string> paths, std::span<const std::string> include_folders);

  /// The paths in order, each folder replaced by the files below it, sorted. Each file comes once.
  /// Inside a folder, hidden entries are left out, and links to folders come last.
  [[nodiscard]] const std::vector<Input>& inputs() const { return inputs_; }
  /// One for each folder or entry that could not be looked at.
  [[nodiscard]] const Diagnostics& errors() const { return errors_; }

  /// The contents of a file that was found in a folder, if it is a GPU source, or is compiled and
  /// so may hold GPU code. Throws `Error` if it cannot be read, or cannot be told from one.
  [[nodiscard]] std::optional<InputFile> read_if_candidate(const std::string& path) const;

 private:
  [[nodiscard]] bool is_gpu_source(const std::string& path) const;
  [[nodiscard]] std::set<std::filesystem::path> find_included_files() const;

  std::span<const std::string> include_folders_;
  std::vector<Input> inputs_;
  Diagnostics errors_;
  Lazy<std::set<std::filesystem::path>> included_files_;
};

/// Whether the name is that of assembly or MIR, for any processor.
bool has_source_extension(const std::filesystem::path& path);

}  // namespace wavehone::driver
