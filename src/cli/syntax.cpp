#include "cli/syntax.h"

#include <CLI/CLI.hpp>

#include "support/text.h"

namespace wavehone::cli {
namespace {

Parameter parameter_of(const CLI::Option& option) {
  Parameter parameter{.name = option.get_single_name(),
                      .help = option.get_description(),
                      .is_required = option.get_required(),
                      .repeats = option.get_expected_max() > 1};
  for (const std::string& name : option.get_snames()) parameter.flags.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) parameter.flags.push_back("--" + name);
  if (option.get_items_expected_max() == 0) return parameter;

  // CLI11 exposes an option's choices only in its type name: "TEXT:{text,json}".
  const std::string type = option.get_type_name();
  parameter.value = type.substr(0, type.find(':'));
  if (const std::size_t set = type.find(":{"); set != std::string::npos) {
    const std::string members = type.substr(set + 2, type.size() - set - 3);
    for (const std::string_view each : split(members, ',')) parameter.choices.emplace_back(each);
  }
  return parameter;
}

}  // namespace

Syntax syntax_of(const CLI::App& app) {
  Syntax syntax{app.get_name(), app.get_description(), app.get_footer()};
  for (const CLI::Option* option : app.get_options()) {
    Parameter parameter = parameter_of(*option);
    if (!parameter.flags.empty()) {
      syntax.flags.push_back(std::move(parameter));
      continue;
    }
    const int least = std::max(option->get_expected_min(), 1);
    parameter.repeats = option->get_expected_max() > least;
    syntax.positionals.insert(syntax.positionals.end(), least, parameter);
  }
  for (const CLI::App* command : app.get_subcommands(nullptr))
    syntax.commands.push_back(syntax_of(*command));
  return syntax;
}

}  // namespace wavehone::cli
