#include "cli/refusal.h"

#include <llvm/ADT/StringRef.h>

#include "cli/arguments.h"
#include "cli/console.h"
#include "report/json.h"
#include "support/files.h"
#include "support/text.h"

namespace wavehone::cli {
namespace {

/// The last value of the flag that has one of the space-separated `names`.
std::string value_of(std::string_view names, std::span<const std::string> args) {
  std::string found;
  for (std::size_t index = 0; index < args.size() && args[index] != "--"; ++index) {
    const auto [name, value] = llvm::StringRef(args[index]).split('=');
    if (has_word(names, name))
      found = value.empty() && index + 1 < args.size() ? args[index + 1] : value.str();
  }
  return found;
}

}  // namespace

void print_refusal(const Diagnostics& messages, std::span<const std::string> args) {
  const std::string format = value_of("--format -format", args);
  const std::string output = value_of("-o --output -output", args);
  // The standard output may be meant for a program, and the report then goes beside it.
  if (format == "json" && (args[0] == "opt" || args[0] == "fix") && is_standard_output(output))
    return print_message(report::to_json(messages));
  print_messages(messages);
  try {
    if (format == "json") print_output(report::to_json(messages));
    if (format == "sarif") print_output(report::to_sarif({.messages = messages}, version()));
  } catch (const Error&) {
    return;  // the text has said what went wrong, which may be this very stream
  }
}

}  // namespace wavehone::cli
