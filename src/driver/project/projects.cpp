#include "driver/project/projects.h"

#include <algorithm>

#include <llvm/ADT/STLExtras.h>

namespace wavehone::driver {

namespace fs = std::filesystem;

const Projects::Project* Projects::project_of(const fs::path& folder) const {
  if (const auto known = by_folder_.find(folder); known != by_folder_.end()) return known->second;
  const fs::path file = folder / "wavehone.toml";
  std::error_code error;
  const Project* project = nullptr;
  if (fs::is_regular_file(file, error)) {
    // Messages and the paths of included files read best from the current folder.
    ConfigFile contents = ConfigFile::read(file.lexically_proximate(fs::current_path(error)));
    project = &projects_.emplace_back(Project{folder, std::move(contents)});
  } else if (folder.has_relative_path()) {
    project = project_of(folder.parent_path());
  }
  return by_folder_[folder] = project;
}

Projects::Membership Projects::find(const std::string& path) const {
  if (!is_enabled_) return {};
  std::error_code error;
  const fs::path absolute = fs::absolute(path, error).lexically_normal();
  const std::scoped_lock lock(mutex_);
  const Project* project = project_of(absolute.parent_path());
  if (project == nullptr) return {};
  return {project, absolute.lexically_relative(project->folder)};
}

Settings Projects::settings_for(const std::string& path) const {
  const auto [project, relative] = find(path);
  if (project == nullptr) return {};
  Settings settings = project->file.settings;
  for (const Override& each : project->file.overrides) {
    if (each.paths.match(relative)) settings.override_with(each.settings);
  }
  return settings;
}

formats::InputOptions Projects::options_for(const std::string& path,
                                            formats::InputOptions flags) const {
  Settings settings = settings_for(path);
  if (flags.cpu.empty()) flags.cpu = settings.target.value_or("");
  if (flags.features.empty()) flags.features = settings.features.value_or("");
  llvm::append_range(flags.include_folders, settings.include_folders);
  for (const auto& [name, value] : flags.symbols) settings.symbols.erase(name);
  llvm::append_range(flags.symbols, settings.symbols);
  for (const std::string& macro : flags.macros)
    settings.macros.erase(macro.substr(0, macro.find_first_of("=(")));
  for (const auto& [name, text] : settings.macros)
    flags.macros.push_back(fmt::format("{}={}", name, text));
  return flags;
}

bool Projects::excludes(const std::string& path) const {
  const auto [project, relative] = find(path);
  return project != nullptr && project->file.excluded.match(relative);
}

std::vector<std::string> Projects::baselines() const {
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> paths;
  for (const Project& project : projects_) {
    if (project.file.baseline) paths.push_back(*project.file.baseline);
  }
  return paths;
}

}  // namespace wavehone::driver
