// Finds the GPU code in folders.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "formats/source_sniffer.h"
#include "support/diagnostic.h"
#include "support/input_file.h"
#include "support/lazy.h"

namespace wavehone::driver {

struct Input {
  std::string path;
  bool is_named = true;  ///< false if found in a folder: the file may hold anything
};

class Projects;

class InputFinder {
 public:
  /// `include_folders` and `projects` must outlive the search. Throws `Error` for a bad project.
  InputFinder(std::span<const std::string> paths, std::span<const std::string> include_folders,
              const Projects& projects, bool excludes_named);

  /// The paths in order, with each folder replaced by its files, recursively, sorted and without
  /// duplicates. In a folder, hidden and excluded entries are skipped, and links to folders come
  /// last.
  [[nodiscard]] const std::vector<Input>& inputs() const { return inputs_; }
  /// An error for each folder or entry that could not be read.
  [[nodiscard]] const Diagnostics& errors() const { return errors_; }

  /// Opens a file that was found in a folder, if it is GPU source code or a binary that may hold
  /// GPU code. Throws `Error` if the file cannot be read or classified.
  [[nodiscard]] std::optional<InputFile> read_if_candidate(const std::string& path) const;

 private:
  [[nodiscard]] formats::SniffedSource sniff(const std::string& path) const;
  [[nodiscard]] bool is_gpu_source(const std::string& path) const;
  [[nodiscard]] std::set<std::filesystem::path> find_included_files() const;

  std::span<const std::string> include_folders_;
  const Projects& projects_;
  std::vector<Input> inputs_;
  Diagnostics errors_;
  Lazy<std::set<std::filesystem::path>> included_files_;
};

/// Whether the extension marks assembly or MIR, for any processor.
bool has_source_extension(const std::filesystem::path& path);

}  // namespace wavehone::driver
