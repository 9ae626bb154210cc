#include "cli/spelling.h"

#include <algorithm>

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "support/diagnostic.h"
#include "support/text.h"

namespace wavehone::cli {
namespace {

constexpr char mark = '\0';  // which no argument can hold

[[noreturn]] void refuse(std::string_view kind, const std::string& word,
                         const std::string& compared, const std::vector<std::string>& known) {
  const std::vector<std::string> near = near_names(compared, known, 1);
  fail("there is no {} '{}'; {}", kind, word,
       near.empty() ? "see --help" : fmt::format("did you mean '{}'?", near[0]));
}

const Syntax& command_named(const std::string& name, const Syntax& syntax) {
  std::vector<std::string> names;
  for (const Syntax& command : syntax.commands) {
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  refuse("command", name, name, names);
}

bool looks_like_flag(const std::string& arg) {
  return arg.size() > 1 && arg[0] == '-' && !llvm::isDigit(arg[1]) && arg[1] != '.';
}

const Parameter* find_flag(const Syntax& command, const std::string& name) {
  const auto found = std::ranges::find_if(
      command.flags, [&](const Parameter& each) { return llvm::is_contained(each.flags, name); });
  return found == command.flags.end() ? nullptr : &*found;
}

/// One argument, in CLI11's spelling.
struct Flag {
  const Parameter* parameter = nullptr;  ///< null if the command has no such flag
  std::string text;
  bool has_value = false;
};

Flag read_flag(const Syntax& command, const std::string& arg) {
  const std::string name = arg.substr(0, arg.find('='));
  if (arg.starts_with("--")) return {find_flag(command, name), arg, name != arg};
  if (const Parameter* flag = find_flag(command, "-" + name)) return {flag, "-" + arg, name != arg};
  return {find_flag(command, arg.substr(0, 2)), arg, arg.size() > 2};
}

[[noreturn]] void refuse_flag(const Syntax& command, const std::string& arg) {
  std::vector<std::string> names;
  for (const Parameter& flag : command.flags) {
    std::ranges::copy_if(flag.flags, std::back_inserter(names),
                         [](const std::string& name) { return name.starts_with("--"); });
  }
  const std::string name = arg.substr(0, arg.find('='));
  refuse("flag", name, name.starts_with("--") ? name : "-" + name, names);
}

std::vector<std::string> normalise_command(std::span<const std::string> args,
                                           const Syntax& command) {
  std::vector<std::string> words{command.name};
  bool takes_flags = true;
  for (auto arg = args.begin(); arg != args.end(); ++arg) {
    if (*arg == "--") takes_flags = false;
    if (!takes_flags || !looks_like_flag(*arg)) {
      words.push_back(arg->ends_with(']') ? *arg + mark : *arg);
      continue;
    }
    const auto [parameter, text, has_value] = read_flag(command, *arg);
    if (parameter == nullptr) refuse_flag(command, *arg);
    if (text.starts_with("--") && text.find('=') == text.size() - 1) {
      words.insert(words.end(), {text.substr(0, text.size() - 1), ""});
      continue;
    }
    words.push_back(text);
    if (has_value || parameter->value.empty() || arg + 1 == args.end()) continue;
    const std::string& value = *++arg;
    if (value.starts_with("--") ||
        (looks_like_flag(value) && read_flag(command, value).parameter != nullptr)) {
      fail("{} needs a value, but the flag '{}' follows it", text, value);
    }
    words.push_back(value);
  }
  return words;
}

}  // namespace

std::vector<std::string> normalise(std::vector<std::string> args, const Syntax& syntax) {
  if (args.empty() || (args.size() == 1 && args[0] == "help")) return {"--help"};
  if (args[0] == "help") return {command_named(args[1], syntax).name, "--help"};
  if (!looks_like_flag(args[0]))
    return normalise_command(std::span(args).subspan(1), command_named(args[0], syntax));
  const Flag flag = read_flag(syntax, args[0]);
  if (flag.parameter == nullptr) refuse_flag(syntax, args[0]);
  args[0] = flag.text;
  return args;
}

void unmark(std::vector<std::string>& positionals) {
  for (std::string& each : positionals) {
    if (each.ends_with(mark)) each.pop_back();
  }
}

}  // namespace wavehone::cli
