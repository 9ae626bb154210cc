// `check`: the findings in files and folders.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "driver/check/findings.h"

namespace wavehone::driver {

struct CheckOptions {
  formats::InputOptions input;
  std::vector<std::string> allowed_rules;
  bool allows_unread = false;
  bool is_pedantic = false;
  std::map<std::string, Severity> severities;  ///< by rule, in place of its findings' own
  bool excludes_named = false;  ///< a project's exclusions also apply to the files that are named
};

class Projects;

/// `flags`, completed by the settings that the project of `path` has for it.
CheckOptions options_for(const std::string& path, CheckOptions flags, const Projects& projects);

/// Gives the findings the severities that `options` set.
void set_severities(CheckResult& result, const CheckOptions& options);

/// Called with each file's result, in input order and never concurrently. The callback may remove
/// the findings that it has handled.
using FileCallback = std::function<void(CheckResult& file, std::size_t done, std::size_t total)>;

/// The result does not depend on the number of threads. A bad input becomes an error message and
/// does not hide the findings of other inputs. Throws `Error` for bad options.
CheckResult check(std::span<const std::string> paths, const CheckOptions& options,
                  const Projects& projects, const FileCallback& on_file = {});

/// Checks one input that is in memory.
CheckResult check(const std::string& name, ByteView bytes, const CheckOptions& options);

}  // namespace wavehone::driver
