#include "formats/assembly/preserve_style.h"

#include <algorithm>
#include <vector>

#include <llvm/ADT/StringExtras.h>

#include "support/text.h"

namespace wavehone::formats {
namespace {

constexpr std::string_view blanks = " \t";

struct Words {
  std::string_view mnemonic;
  std::string_view gap;
  std::vector<std::string_view> operands;  ///< the last has any modifiers after it
};

Words split_statement(std::string_view text) {
  const std::size_t gap = std::min(text.find_first_of(blanks), text.size());
  std::size_t start = std::min(text.find_first_not_of(blanks, gap), text.size());
  Words words{text.substr(0, gap), text.substr(gap, start - gap)};
  int depth = 0;
  for (std::size_t at = start; at < text.size(); ++at) {
    if (text[at] == '(' || text[at] == '[') ++depth;
    if (text[at] == ')' || text[at] == ']') --depth;
    if (text[at] != ',' || depth != 0) continue;
    words.operands.push_back(trim(text.substr(start, at - start)));
    start = at + 1;
  }
  if (start < text.size()) words.operands.push_back(trim(text.substr(start)));
  return words;
}

}  // namespace

std::string preserve_style(std::string_view changed, std::string_view original,
                           std::string_view written) {
  const Words next = split_statement(changed);
  const Words author = split_statement(written);
  std::vector<std::string_view> printed = split_statement(original).operands;
  if (printed.size() != author.operands.size()) printed.clear();

  const bool is_upper_case = std::ranges::none_of(author.mnemonic, llvm::isLower);
  std::string text =
      is_upper_case ? llvm::StringRef(next.mnemonic).upper() : std::string(next.mnemonic);
  std::vector<bool> is_taken(printed.size());
  for (std::size_t index = 0; index < next.operands.size(); ++index) {
    text += index > 0 ? ", " : author.gap.empty() ? " " : author.gap;
    // One register may have two names. Each name is used once, in order, before any is reused.
    std::string_view spelling = next.operands[index];
    for (std::size_t old = 0; old < printed.size(); ++old) {
      if (printed[old] != next.operands[index]) continue;
      spelling = author.operands[old];
      if (is_taken[old]) continue;
      is_taken[old] = true;
      break;
    }
    text += spelling;
  }
  return text;
}

std::string with_comments_of(std::string changed, std::string_view written) {
  for (auto start = written.find("/*"); start != std::string_view::npos;
       start = written.find("/*", start + 2)) {
    const std::string_view comment =
        written.substr(start, written.find("*/", start + 2) + 2 - start);
    if (!contains(changed, comment)) (changed += ' ') += comment;
  }
  return changed;
}

}  // namespace wavehone::formats
