#include "cli/refusal.h"

#include <llvm/ADT/StringRef.h>

#include "cli/arguments.h"
#include "cli/console.h"
#include "report/json.h"

namespace wavehone::cli {
namespace {

std::string format_in(std::span<const std::string> args) {
  std::string format;
  for (std::size_t index = 0; index < args.size() && args[index] != "--"; ++index) {
    const auto [name, value] = llvm::StringRef(args[index]).split('=');
    if (name != "--format" && name != "-format") continue;
    format = value.empty() && index + 1 < args.size() ? args[index + 1] : value.str();
  }
  return format;
}

}  // namespace

void print_refusal(const Diagnostics& messages, std::span<const std::string> args) {
  print_messages(messages);
  const std::string format = format_in(args);
  try {
    if (format == "json") print_output(report::to_json(messages));
    if (format == "sarif") print_output(report::to_sarif({.messages = messages}, version()));
  } catch (const Error&) {
    return;  // the text has said what went wrong, which may be this very stream
  }
}

}  // namespace wavehone::cli
