// `fix`: inserts the waits and wait states that a program lacks.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "driver/check/findings.h"

namespace wavehone::driver {

struct FixOptions {
  formats::InputOptions input;
  std::vector<std::string> allowed_rules;
  std::string output_name;  ///< for the locations of the findings that are left
  bool emit_assembly = false;
  checks::Selection selection;
};

/// The instructions that were inserted and changed in one function, counted by mnemonic.
struct Repairs {
  std::string document;
  std::string function;
  std::map<std::string, std::size_t> inserted;
  std::map<std::string, std::size_t> changed;
};

struct FixResult {
  Bytes bytes;
  std::vector<Repairs> repairs;
  CheckResult remaining;  ///< the result of `check` on `bytes`
};

/// Makes every repair or none: throws `Error` for bad input, and if a repair cannot be written.
FixResult fix(const std::string& name, ByteView bytes, const FixOptions& options);

}  // namespace wavehone::driver
