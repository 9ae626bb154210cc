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

/// Knows a finding by what it is about, not by its line or offset, which other edits move. It
/// also records how bad the finding was, and hides none that is worse.
class Baseline {
 public:
  /// Throws `Error` if the file is missing, malformed, or of a newer version.
  static Baseline read(const std::string& path);

  /// As `read`, for a file that holds `text`.
  static Baseline parse(const std::string& path, std::string_view text);

  /// An empty one that is to be stored at `path`. Throws `Error` if that would destroy a file which
  /// `read` does not accept.
  static Baseline replacing(const std::string& path);

  void add(std::span<const Finding> findings);
  [[nodiscard]] std::string text() const;
  void write() const;

  /// Takes the known findings out of `checked`. Of several alike, the first are the known ones.
  void subtract_from(CheckResult& checked) const;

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
  std::filesystem::path folder_;  ///< that file names count from
  Counts counts_;
  bool has_grades_ = true;  ///< version 1 has none, and each of its entries gets the worst
};

}  // namespace wavehone::driver
