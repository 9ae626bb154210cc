#include <fmt/format.h>

#include "cli/manuals/manuals.h"
#include "explain/rules.h"
#include "isa/target.h"
#include "pipeline/pass_registry.h"

namespace wavehone::cli {
namespace {

/// The candidates that a shell completes for a value.
struct Candidates {
  enum class Kind : std::uint8_t { nothing, files, folders, words, list };

  Kind kind = Kind::nothing;
  std::string words;  ///< separated by spaces; for `list`, the user types commas
};

template <typename Names>
std::string joined(const Names& names, std::string_view separator = " ") {
  return fmt::format("{}", fmt::join(names, separator));
}

template <typename Rows>
std::string names_in(const Rows& rows) {
  std::vector<std::string_view> names;
  names.reserve(rows.size());
  for (const auto& row : rows) names.emplace_back(row.name);
  return joined(names);
}

Candidates candidates_for(const Parameter& parameter) {
  using enum Candidates::Kind;
  const std::string& value = parameter.value;
  if (!parameter.choices.empty()) return {words, joined(parameter.choices)};
  if (value == "CPU") return {words, names_in(isa::chips())};
  if (value == "TOPIC") return {words, "rules " + joined(explain::rule_names())};
  if (value == "PASS,...")
    return {list, fmt::format("none {}", fmt::join(pipeline::pass_names(), " "))};
  if (value == "RULE,...") return {list, joined(explain::rule_names())};
  if (value == "FOLDER") return {folders};
  return {value == "FILE" || parameter.flags.empty() ? files : nothing};
}

/// All positional arguments of a command complete alike.
Candidates positional_candidates(const Syntax& command) {
  if (command.positionals.empty()) return {Candidates::Kind::words, names_in(command.commands)};
  return candidates_for(command.positionals.front());
}

std::string escape(std::string_view text, std::string_view letters) {
  std::string escaped;
  for (const char letter : text) {
    if (letters.find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

/// In double quotes. Fish runs nothing between backticks, so its help must not escape them.
std::string quote(std::string_view text, std::string_view special = "\\\"$`") {
  return '"' + escape(text, special) + '"';
}

// ---- bash

std::string bash_action(const Candidates& candidates) {
  switch (candidates.kind) {
    case Candidates::Kind::files: return "_wavehone_paths -f";
    case Candidates::Kind::folders: return "_wavehone_paths -d";
    case Candidates::Kind::words: return "_wavehone_words " + quote(candidates.words);
    case Candidates::Kind::list: return "_wavehone_list " + quote(candidates.words);
    case Candidates::Kind::nothing: break;
  }
  return ":";
}

/// The cases of `command` for the text "COMMAND PREVIOUS_WORD FIRST_LETTER".
std::string bash_cases(const Syntax& command, std::string_view name) {
  std::string text;
  std::vector<std::string> all_flags;
  for (const Parameter& flag : command.flags) {
    std::vector<std::string> patterns;
    for (const std::string& spelling : flag.flags) {
      all_flags.push_back(spelling);
      patterns.push_back(fmt::format("\"{} {} \"*", name, spelling));
    }
    if (flag.value.empty()) continue;
    text +=
        fmt::format("    {}) {} ;;\n", joined(patterns, " | "), bash_action(candidates_for(flag)));
  }
  return text + fmt::format("    \"{0} \"*\" -\") _wavehone_words {1} ;;\n    \"{0} \"*) {2} ;;\n",
                            name, quote(joined(all_flags)),
                            bash_action(positional_candidates(command)));
}

constexpr std::string_view bash_frame = R"(# bash completion for wavehone

_wavehone_words() { mapfile -t COMPREPLY < <(compgen -W "$1" -- "$word"); }

_wavehone_list() {
  local last=${word##*,}
  mapfile -t COMPREPLY < <(compgen -P "${word%"$last"}" -W "$1" -- "$last")
}

_wavehone_paths() {
  compopt -o filenames 2>/dev/null
  mapfile -t COMPREPLY < <(compgen "$1" -- "$word")
}

_wavehone() {
  local command= word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  ((COMP_CWORD == 1)) || command=${COMP_WORDS[1]}
  # bash makes three words of --flag=value.
  if [[ $word == = ]]; then
    word=
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  COMPREPLY=()
  case "$command $previous ${word:0:1}" in
)";

// ---- fish

std::string fish_action(const Candidates& candidates) {
  switch (candidates.kind) {
    case Candidates::Kind::files: return "-F";
    case Candidates::Kind::folders: return "-f -a '(__fish_complete_directories)'";
    case Candidates::Kind::words: return "-f -a " + quote(candidates.words);
    case Candidates::Kind::list:
      return fmt::format("-f -a '(__wavehone_list {})'", candidates.words);
    case Candidates::Kind::nothing: break;
  }
  return "-f";
}

std::string fish_help(std::string_view help) { return "-d " + quote(help, "\\\"$"); }

std::string fish_flags(const Syntax& command, std::string_view start) {
  std::string text;
  for (const Parameter& flag : command.flags) {
    text += start;
    for (const std::string& spelling : flag.flags)
      text +=
          spelling.starts_with("--") ? " -l " + spelling.substr(2) : " -s " + spelling.substr(1);
    if (!flag.value.empty()) text += " -r " + fish_action(candidates_for(flag));
    text += " " + fish_help(flag.help) + '\n';
  }
  return text;
}

constexpr std::string_view fish_frame = R"(# fish completion for wavehone

function __wavehone_list
    set -l before (commandline -ct | string replace -r '^--[^=]*=' '' | string replace -r '[^,]*$' '')
    printf '%s\n' "$before"$argv
end

)";

// ---- zsh

std::string zsh_action(const Candidates& candidates) {
  switch (candidates.kind) {
    case Candidates::Kind::files: return "_files";
    case Candidates::Kind::folders: return "_files -/";
    case Candidates::Kind::words: return "(" + candidates.words + ")";
    case Candidates::Kind::list: return "_values -s , name " + candidates.words;
    case Candidates::Kind::nothing: break;
  }
  return " ";
}

/// The arguments of `_arguments`, one per line.
std::string zsh_flags(const Syntax& command) {
  std::string text;
  for (const Parameter& flag : command.flags) {
    for (const std::string& spelling : flag.flags) {
      const bool has_value = !flag.value.empty();
      const std::string_view joint = !has_value ? "" : spelling.starts_with("--") ? "=" : "+";
      std::string rule = fmt::format("{}{}{}[{}]", flag.repeats ? "*" : "", spelling, joint,
                                     escape(flag.help, "[]:"));
      if (has_value) rule += fmt::format(":{}:{}", flag.value, zsh_action(candidates_for(flag)));
      text += fmt::format("      {} \\\n", quote(rule));
    }
  }
  return text;
}

}  // namespace

std::string bash_completion(const Syntax& program) {
  std::string text = std::string(bash_frame) + bash_cases(program, "");
  for (const Syntax& command : program.commands) text += bash_cases(command, command.name);
  return text + "  esac\n}\n\ncomplete -F _wavehone wavehone\n";
}

std::string fish_completion(const Syntax& program) {
  constexpr std::string_view first = "complete -c wavehone -n __fish_use_subcommand";
  std::string text = std::string(fish_frame) + fish_flags(program, first);
  for (const Syntax& command : program.commands) {
    const std::string start =
        fmt::format("complete -c wavehone -n '__fish_seen_subcommand_from {}'", command.name);
    text +=
        fmt::format("\n{} -f -a {} {}\n{}{} {}\n", first, command.name, fish_help(command.help),
                    fish_flags(command, start), start, fish_action(positional_candidates(command)));
  }
  return text;
}

std::string zsh_completion(const Syntax& program) {
  std::string commands;
  std::string cases;
  for (const Syntax& command : program.commands) {
    commands += fmt::format("  {}\n", quote(command.name + ":" + command.help));
    cases += fmt::format("  {})\n    _arguments -S \\\n{}      {} ;;\n", command.name,
                         zsh_flags(command),
                         quote("*:input:" + zsh_action(positional_candidates(command))));
  }
  return fmt::format(R"(#compdef wavehone

local -a subcommands=(
{})
if ((CURRENT == 2)); then
    _arguments \
{}      '1:command:{{_describe command subcommands}}'
    return
fi

shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                     commands, zsh_flags(program), cases);
}

}  // namespace wavehone::cli
