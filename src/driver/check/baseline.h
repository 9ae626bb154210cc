// A file of known findings, so that `check` reports only new ones.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <filesystem>
#include <map>
#include <span>
#include <string>

#include "driver/check/findings.h"

namespace wavehone::driver {

/// Identifies a finding by its rule, function, mnemonics and register, not by its line or offset,
/// which unrelated edits change. Also records how bad each finding was, and never hides a finding
/// that has become worse.
class Baseline {
 public:
  /// Throws `Error` if the file is missing, malformed, or of a newer version.
  static Baseline read(const std::string& path);

  /// Like `read`, but `text` gives the file's contents.
  static Baseline parse(const std::string& path, std::string_view text);

  /// Returns an empty baseline to be written to `path`. Throws `Error` if that would overwrite a
  /// file which `read` does not accept.
  static Baseline replacing(const std::string& path);

  void add(std::span<const Finding> findings);
  [[nodiscard]] std::string text() const;
  void write() const;

  /// Removes the known findings from `result`. Among equal findings, the earliest count as known.
  void subtract_from(CheckResult& result) const;

 private:
  static constexpr std::array fields = std::to_array<const char*>(
      {"file", "target", "function", "rule", "producer", "consumer", "register"});
  using Key = std::array<std::string, fields.size()>;

  /// How bad a finding is.
  struct Grade {
    Severity severity = Severity::error;
    unsigned missing_wait_states = 0;

    friend auto operator<=>(const Grade&, const Grade&) = default;
  };
  using Counts = std::map<Key, std::map<Grade, std::size_t>>;
  class Matcher;

  explicit Baseline(std::string path);
  [[nodiscard]] Key key_of(const Finding& finding) const;

  std::string path_;
  std::filesystem::path folder_;  ///< the base of relative file names
  Counts counts_;
  bool has_grades_ = true;  ///< false for version 1, whose entries get the worst grade
};

}  // namespace wavehone::driver
