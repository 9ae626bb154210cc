// Finds the `wavehone.toml` of each input, and combines its settings with the user's flags.
#pragma once

#include <filesystem>
#include <list>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "driver/project/config_file.h"
#include "formats/document.h"

namespace wavehone::driver {

/// An input belongs to the nearest `wavehone.toml` above it. Each such file is read once, on need,
/// so every query may throw `Error`. Any thread may ask.
class Projects {
 public:
  /// Unless `is_enabled`, no input has a project.
  explicit Projects(bool is_enabled) : is_enabled_(is_enabled) {}

  [[nodiscard]] Settings settings_for(const std::string& path) const;
  /// `flags`, completed by the settings for `path`.
  [[nodiscard]] formats::InputOptions options_for(const std::string& path,
                                                  formats::InputOptions flags) const;
  [[nodiscard]] bool excludes(const std::string& path) const;
  /// Those of the projects that the queries so far have found.
  [[nodiscard]] std::vector<std::string> baselines() const;

 private:
  struct Project {
    std::filesystem::path folder;
    ConfigFile file;
  };
  struct Membership {
    const Project* project = nullptr;
    std::filesystem::path path;  ///< from the project's folder
  };

  [[nodiscard]] Membership find(const std::string& path) const;
  [[nodiscard]] const Project* project_of(const std::filesystem::path& folder) const;

  bool is_enabled_;
  mutable std::mutex mutex_;
  mutable std::list<Project> projects_;
  mutable std::map<std::filesystem::path, const Project*> by_folder_;
};

}  // namespace wavehone::driver
