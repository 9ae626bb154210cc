// The command line's definitions as plain data, for the man page and the shells' completion.
#pragma once

#include <string>
#include <vector>

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace wavehone::cli {

/// A flag or a positional argument.
struct Parameter {
  std::vector<std::string> flags;  ///< "-o", "--output"; empty for a positional
  std::string name;
  std::string value;  ///< its kind, such as "FILE"; empty for a flag that takes none
  std::vector<std::string> choices;
  std::string help;
  bool is_required = false;
  bool repeats = false;
};

/// The syntax of the program or of one subcommand.
struct Syntax {
  std::string name;
  std::string help;
  std::string footer;
  std::vector<Parameter> flags;
  std::vector<Parameter> positionals;
  std::vector<Syntax> commands;
};

Syntax syntax_of(const CLI::App& app);

}  // namespace wavehone::cli
