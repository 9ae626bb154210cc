// Compares what two MIR files state outside their functions' bodies.
#include <fmt/core.h>

#include "formats/compare/differences.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

/// The word after `key` in a line of YAML, or nothing.
std::string_view value_in(std::string_view line, std::string_view key) {
  const std::size_t start = line.find(key);
  if (start == std::string_view::npos) return {};
  const std::string_view rest = trim(line.substr(start + key.size()));
  return rest.substr(0, is_word_letter.span(rest));
}

Properties properties_of(std::string_view text) {
  Properties properties;
  std::string_view function;
  std::string_view key;  // the last of the outermost map; empty in the embedded IR
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    const std::string_view content = trim(line);
    if (content.empty() || content.starts_with('#')) continue;
    if (!is_blank(line.front())) key = line.substr(0, is_word_letter.span(line));
    if (key == "name") {
      function = trim(content.substr(content.find(':') + 1));
    } else if (key.empty() && content.starts_with('@')) {
      properties[fmt::format("the global {}", trim(content.substr(0, content.find('='))))] =
          trim(content.substr(content.find('=') + 1));
    } else if (key == "stack" || key == "fixedStack") {
      if (const std::string_view size = value_in(line, " size:"); !size.empty())
        properties[fmt::format("the size of each {} object of '{}'", key, function)] +=
            fmt::format("[{}]", size);
    } else if (key == "machineFunctionInfo") {
      if (const std::string_view size = value_in(line, " ldsSize:"); !size.empty())
        properties[fmt::format("the LDS size of '{}'", function)] = size;
    }
  }
  return properties;
}

}  // namespace

Difference different_mir_context(std::string_view first, std::string_view second) {
  return first_difference(properties_of(first), properties_of(second), Required::none);
}

}  // namespace wavehone::formats
