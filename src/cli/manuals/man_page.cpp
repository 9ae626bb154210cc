#include <fmt/format.h>

#include "cli/arguments.h"
#include "cli/manuals/manuals.h"

namespace wavehone::cli {
namespace {

std::string roff(std::string_view text) {
  // In roff, a line that starts with a dot or an apostrophe is a request.
  std::string escaped = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
  for (const char letter : text) {
    escaped += letter == '-' ? "\\-" : letter == '\\' ? "\\e" : std::string(1, letter);
  }
  return escaped;
}

std::string bold(std::string_view text) { return fmt::format("\\fB{}\\fR", roff(text)); }
std::string italic(std::string_view text) { return fmt::format("\\fI{}\\fR", roff(text)); }

std::string value_of(const Parameter& flag) {
  if (flag.value.empty()) return "";
  return " " + (flag.choices.empty() ? italic(flag.value)
                                     : roff(fmt::format("{}", fmt::join(flag.choices, "|"))));
}

std::string usage_of(const Syntax& program, const Syntax& command) {
  std::string usage = bold(program.name + " " + command.name) + " [" + italic("flags") + "]";
  for (const Parameter& flag : command.flags) {
    if (flag.is_required) usage += " " + bold(flag.flags.front()) + value_of(flag);
  }
  for (const Parameter& positional : command.positionals) {
    const std::string shown = italic(positional.name) + (positional.repeats ? "..." : "");
    usage += positional.is_required ? " " + shown : " [" + shown + "]";
  }
  return usage + '\n';
}

std::string list_parameters(const Syntax& command) {
  std::string text;
  std::string_view last_name;
  for (const Parameter& positional : command.positionals) {
    if (positional.name != last_name)
      text += fmt::format(".TP\n{}\n{}.\n", italic(positional.name), roff(positional.help));
    last_name = positional.name;
  }
  for (const Parameter& flag : command.flags) {
    text += fmt::format(".TP\n{}{}\n{}.{}\n", bold(fmt::format("{}", fmt::join(flag.flags, ", "))),
                        value_of(flag), roff(flag.help), flag.repeats ? " May be repeated." : "");
  }
  return text;
}

}  // namespace

std::string man_page(const Syntax& program) {
  std::string text = fmt::format(
      ".TH WAVEHONE 1 \"\" \"{0} {1}\" \"User Commands\"\n.SH NAME\n{0} \\- {2}\n.SH SYNOPSIS\n",
      program.name, version(), roff(program.help));
  for (const Syntax& command : program.commands)
    text += (&command == &program.commands.front() ? "" : ".br\n") + usage_of(program, command);
  text += fmt::format(
      ".SH DESCRIPTION\nAn input is assembly, a code object, an offload bundle, a HIP fat binary "
      "or\nLLVM MIR, and is told by its content.\n.PP\n{}\n{}.SH COMMANDS\n",
      roff(program.footer), list_parameters(program));
  for (const Syntax& command : program.commands)
    text +=
        fmt::format(".SS {}\n{}.\n{}", command.name, roff(command.help), list_parameters(command));
  return text + ".SH SEE ALSO\nThe manual starts at\n.I share/doc/wavehone/README.md\n" +
         "under the prefix that wavehone is installed in.\n";
}

}  // namespace wavehone::cli
