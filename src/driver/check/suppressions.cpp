#include "driver/check/suppressions.h"

#include <algorithm>

#include "formats/elf/elf_file.h"
#include "support/text.h"

namespace wavehone::driver {
namespace {

/// Rule names are separated by commas. Any text after the last name is the author's reason.
bool comment_allows(std::string_view line, std::string_view rule) {
  constexpr std::string_view marker = "wavehone:";
  constexpr std::string_view verb = "allow";
  constexpr std::string_view name_letters = "abcdefghijklmnopqrstuvwxyz0123456789-_";
  const std::size_t start = line.find(marker);
  if (start == std::string_view::npos) return false;
  std::string_view rest = trim(line.substr(start + marker.size()));
  for (std::string_view lead = verb; rest.starts_with(lead); lead = ",") {
    rest = trim(rest.substr(lead.size()));
    const std::string_view name = rest.substr(0, rest.find_first_not_of(name_letters));
    if (name == rule) return true;
    rest = trim(rest.substr(name.size()));
  }
  return false;
}

}  // namespace

checks::Suppression suppression_for(const formats::Document& document, const ir::Function& function,
                                    std::span<const std::string> rules) {
  const bool has_comments = !formats::ElfFile::recognises(document.bytes());
  return [&document, &function, rules, has_comments](const hazards::Rule& rule,
                                                     const ir::Instruction& consumer) {
    if (std::ranges::count(rules, rule.name) != 0) return true;
    const bool has_line = has_comments && !consumer.is_synthetic();
    return has_line && comment_allows(document.locate(function, consumer).excerpt, rule.name);
  };
}

}  // namespace wavehone::driver
