#include "formats/assembly/preserve_style.h"

#include <algorithm>
#include <vector>

#include <llvm/ADT/STLExtras.h>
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

/// The first register in `operand`, such as `v[v_a+1]` in `-|v[v_a+1]| row_shr:1`, or else nothing.
std::string_view register_in(std::string_view operand) {
  for (const std::string_view wrapper : {"-", "neg(", "|", "abs(", "sext("}) {
    if (operand.starts_with(wrapper)) operand.remove_prefix(wrapper.size());
  }
  if (operand.size() < 2 || !contains("vsa", operand.substr(0, 1))) return {};
  if (operand[1] == '[') return operand.substr(0, operand.find(']') + 1);
  const std::string_view word = operand.substr(0, is_word_letter.span(operand));
  return llvm::all_of(word.substr(1), llvm::isDigit) ? word : std::string_view();
}

/// The author's name for the register `wanted`, if `spelling` has that register.
std::string_view name_in(const Spelling& spelling, std::string_view wanted) {
  const std::vector<std::string_view> printed = split_statement(spelling.printed).operands;
  const std::vector<std::string_view> written = split_statement(spelling.written).operands;
  for (std::size_t index = 0; printed.size() == written.size() && index < printed.size(); ++index) {
    if (register_in(printed[index]) == wanted) return register_in(written[index]);
  }
  return {};
}

/// For an operand that is new to the instruction, or whose modifiers have changed.
std::string with_register_name(std::string_view operand, const Spelling& original,
                               const Spellings& others) {
  const std::string_view wanted = register_in(operand);
  if (wanted.empty()) return std::string(operand);
  std::string_view name = name_in(original, wanted);
  for (auto other = others.begin(); name.empty() && other != others.end(); ++other)
    name = name_in(*other, wanted);
  return std::string(operand).replace(static_cast<std::size_t>(wanted.data() - operand.data()),
                                      wanted.size(), name.empty() ? wanted : name);
}

}  // namespace

bool has_symbolic_register(std::string_view statement) {
  return std::ranges::any_of(split_statement(statement).operands, [](std::string_view operand) {
    const std::string_view name = register_in(operand);
    return name.find_first_not_of("0123456789[:] ", 1) != std::string_view::npos;
  });
}

std::string preserve_style(std::string_view changed, const Spelling& original,
                           const Spellings& others) {
  const Words next = split_statement(changed);
  const Words author = split_statement(original.written);
  std::vector<std::string_view> printed = split_statement(original.printed).operands;
  if (printed.size() != author.operands.size()) printed.clear();

  const bool is_upper_case = std::ranges::none_of(author.mnemonic, llvm::isLower);
  std::string text =
      is_upper_case ? llvm::StringRef(next.mnemonic).upper() : std::string(next.mnemonic);
  std::vector<bool> is_taken(printed.size());
  for (std::size_t index = 0; index < next.operands.size(); ++index) {
    text += index > 0 ? ", " : author.gap.empty() ? " " : author.gap;
    // One register may have two names. Each name is used once, in order, before any is reused.
    std::string_view spelling;
    for (std::size_t old = 0; old < printed.size(); ++old) {
      if (printed[old] != next.operands[index]) continue;
      spelling = author.operands[old];
      if (is_taken[old]) continue;
      is_taken[old] = true;
      break;
    }
    text += spelling.empty() ? with_register_name(next.operands[index], original, others)
                             : std::string(spelling);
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
