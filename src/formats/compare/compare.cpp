#include "formats/compare/compare.h"

#include <algorithm>

#include <fmt/core.h>

#include "formats/compare/differences.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

bool is_short_text(std::string_view value) {
  constexpr std::size_t longest = 80;
  return value.size() <= longest &&
         std::ranges::all_of(value, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

}  // namespace

Difference first_difference(const Properties& first, const Properties& second, Required required) {
  for (const auto& [subject, value] : first) {
    const auto other = second.find(subject);
    if (other == second.end()) {
      if (required == Required::none) continue;
      return printable(fmt::format("the second program lacks {}", subject));
    }
    if (value == other->second) continue;
    if (!is_short_text(value) || !is_short_text(other->second))
      return printable(fmt::format("{} differs", subject));
    return printable(fmt::format("{} is {} in the first program, and {} in the second", subject,
                                 value, other->second));
  }
  for (const auto& [subject, value] : second) {
    if (required == Required::all && !first.contains(subject))
      return printable(fmt::format("the first program lacks {}", subject));
  }
  return {};
}

std::optional<std::string> difference_around_code(const Document& first, const Document& second) {
  if (first.object() == nullptr || second.object() == nullptr)
    return different_mir_context(first.bytes(), second.bytes());
  ObjectView original(*first.object(), first.module());
  ObjectView changed(*second.object(), second.module());
  for (const auto compare :
       {different_target, different_kernels, different_notes, different_data, different_tables,
        different_code_layout, different_symbols, different_sections, different_segments}) {
    if (std::optional<std::string> difference = compare(original, changed)) return difference;
  }
  return {};
}

}  // namespace wavehone::formats
