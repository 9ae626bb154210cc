// `fix`: a file in, the same program with the waits that it lacked out.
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
};

/// What happened to one function, as numbers of instructions by mnemonic.
struct Repairs {
  std::string document;
  std::string function;
  std::map<std::string, std::size_t> inserted;
  std::map<std::string, std::size_t> changed;
};

struct FixResult {
  Bytes bytes;
  std::vector<Repairs> repairs;
  CheckResult left;  ///< what `check` says of `bytes`
};

/// Makes every repair or none: throws `Error` for bad input, and if a repair cannot be written.
FixResult fix(const std::string& name, ByteView bytes, const FixOptions& options);

}  // namespace wavehone::driver
