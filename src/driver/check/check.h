// `check`: the findings in files and folders.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "driver/check/findings.h"

namespace wavehone::driver {

struct CheckOptions {
  formats::InputOptions input;
  std::vector<std::string> allowed_rules;
  bool allows_unread = false;
};

/// Hears of each file in turn, and may take from its result what it has dealt with. It is never
/// called from two threads at once.
using Listener = std::function<void(CheckResult& file, std::size_t done, std::size_t total)>;

/// The result is the same for any number of threads. A bad input is an error among its messages,
/// and does not hide the others' findings. Throws `Error` for bad options.
CheckResult check(std::span<const std::string> paths, const CheckOptions& options,
                  const Listener& listener = {});

/// The same for one input that is in memory.
CheckResult check(const std::string& name, ByteView bytes, const CheckOptions& options);

}  // namespace wavehone::driver
