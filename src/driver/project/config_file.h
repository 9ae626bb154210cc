// The contents of a `wavehone.toml`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <list>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <llvm/Support/GlobPattern.h>

#include "support/diagnostic.h"

namespace wavehone::driver {

/// What a project says about some of its files.
struct Settings {
  /// `later` wins where both have a value.
  void override_with(const Settings& later);

  std::optional<std::string> target;
  std::optional<std::string> features;
  std::vector<std::string> include_folders;
  std::map<std::string, std::int64_t> symbols;
  std::map<std::string, std::string> macros;
  std::map<std::string, std::optional<Severity>> rules;  ///< no severity allows the rule
  std::optional<bool> is_pedantic;
};

/// Glob patterns for paths that are relative to the file's folder.
class PathPatterns {
 public:
  PathPatterns() = default;
  PathPatterns(PathPatterns&&) = default;
  PathPatterns& operator=(PathPatterns&&) = default;

  /// Throws `Error` for a malformed pattern.
  void add(std::string_view pattern);
  /// Whether a pattern matches `path` or a folder above it.
  [[nodiscard]] bool match(std::filesystem::path path) const;

 private:
  std::list<std::string> texts_;  ///< borrowed by `patterns_`
  std::vector<llvm::GlobPattern> patterns_;
};

struct Override {
  PathPatterns paths;
  Settings settings;
};

struct ConfigFile {
  /// Throws `Error` with the line of the first mistake.
  static ConfigFile read(const std::filesystem::path& path);

  Settings settings;
  std::list<Override> overrides;
  PathPatterns excluded;
  std::optional<std::string> baseline;
};

}  // namespace wavehone::driver
