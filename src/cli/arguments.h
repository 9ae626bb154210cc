// The command line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "checks/findings.h"
#include "cli/syntax.h"
#include "driver/analyze/options.h"
#include "driver/optimise.h"
#include "driver/run/compare_runs.h"
#include "emulator/launch.h"

namespace wavehone::cli {

enum class Command : std::uint8_t { opt, check, fix, verify, stats, analyze, explain, run };
enum class Format : std::uint8_t { text, json, sarif, html };

enum class ExitStatus : std::uint8_t { done = 0, found_errors = 1, bad_input = 2 };

struct Arguments {
  Command command = Command::opt;
  std::vector<std::string> inputs;
  std::string output;
  formats::InputOptions input_options;
  bool ignores_projects = false;
  Format format = Format::text;
  bool emit_assembly = false;
  bool skips_proof = false;
  driver::OptimiseOptions optimise;  ///< the other flags of `opt`

  std::vector<std::string> allowed_rules;
  bool allows_unread = false;
  bool is_strict = false;
  checks::Selection selection;
  bool lists_repeats = false;
  bool excludes_named = false;
  std::optional<std::string> baseline;
  std::optional<std::string> new_baseline;
  unsigned threads = 0;

  driver::AnalyzeOptions analyze;
  std::vector<std::string> profiles;
  bool has_listing = false;

  bool compares_runs = false;
  bool traces = false;
  std::string kernel;
  std::vector<std::string> kernel_arguments;
  std::string arguments_file;
  emulator::Launch launch;
  std::optional<driver::Tolerance> tolerance;
};

std::string_view version();

/// The commands and flags that `parse_arguments` takes.
Syntax syntax();

/// Returns a status if nothing is left to do, as after `--help`. Throws `Error` for bad usage.
std::variant<Arguments, ExitStatus> parse_arguments(std::vector<std::string> args);

}  // namespace wavehone::cli
