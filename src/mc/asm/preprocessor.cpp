#include "mc/asm/preprocessor.h"

#include <algorithm>
#include <vector>

#include <llvm/ADT/StringExtras.h>

#include "mc/asm/lexical.h"
#include "support/diagnostic.h"
#include "support/text.h"

namespace wavehone::mc {
namespace {

constexpr CharSet is_space(" \t");

/// A line that starts with `#`.
struct HashLine {
  std::string_view whole;
  std::string_view keyword;
  std::string_view arguments;  ///< without a comment
  bool is_spaced = false;      ///< a blank follows the `#`, as it does in most comments
};

HashLine parse(std::string_view line) {
  const std::size_t gap = is_space.span(line.substr(1));
  std::string_view rest = line.substr(1 + gap);
  const std::string_view keyword = rest.substr(0, is_word_letter.span(rest));
  rest.remove_prefix(keyword.size());
  return {line, keyword, trim(rest.substr(0, std::min(rest.find("//"), rest.find("/*")))), gap > 0};
}

/// The lines that start with `#`, outside comments and strings.
std::vector<HashLine> hash_lines(std::string_view text) {
  std::vector<HashLine> lines;
  for (bool starts_line = true; !text.empty();) {
    std::size_t length = std::max<std::size_t>(comment_or_string_length(text), 1);
    if (starts_line && text[0] == '#') {
      length = std::min(text.find_first_of("\r\n"), text.size());
      lines.push_back(parse(text.substr(0, length)));
    }
    // An odd quote, as in the YAML of the metadata, must not hide the lines after it.
    if (text[0] == '"') length = std::min(length, text.substr(0, length).find('\n'));
    if (!is_space(text[0]) && !text.starts_with("/*")) starts_line = is_blank(text[0]);
    text.remove_prefix(length);
  }
  return lines;
}

/// Whether the words after "# define" or "# undef" are a sentence, such as "the tile size".
bool is_prose(std::string_view arguments) {
  const auto is_plain_word = [](std::string_view word) {
    word = word.substr(0, word.find_last_not_of(".,:") + 1);
    return word.size() > 1 && std::ranges::all_of(word, llvm::isLower);
  };
  const std::vector<std::string_view> words = split(arguments, ' ');
  if (words.empty() || !is_word_letter(arguments[0])) return true;
  return std::any_of(words.begin() + (words.size() > 1 ? 1 : 0), words.end(), is_plain_word);
}

bool opens_group(const HashLine& line) { return has_word("if ifdef ifndef", line.keyword); }

/// "# if the lane is off" is a comment, so a conditional counts only with its `#endif`.
bool is_directive(const HashLine& line, bool has_endif) {
  if (opens_group(line)) return has_endif || (!line.is_spaced && line.keyword != "if");
  if (has_word("include include_next import embed", line.keyword)) {
    return line.arguments.starts_with('"') || line.arguments.starts_with('<') ||
           !is_prose(line.arguments);
  }
  if (has_word("define undef", line.keyword)) return !line.is_spaced || !is_prose(line.arguments);
  return !line.is_spaced &&
         has_word("else elif elifdef elifndef endif error warning", line.keyword);
}

Location locate(const std::string& name, std::string_view text, std::string_view line) {
  const std::string_view before =
      text.substr(0, static_cast<std::size_t>(line.data() - text.data()));
  return {.file = name,
          .line = static_cast<unsigned>(std::ranges::count(before, '\n') + 1),
          .column = static_cast<unsigned>(before.size() - before.find_last_of("\r\n")),
          .excerpt = std::string(line)};
}

}  // namespace

void require_preprocessed(const std::string& name, std::string_view text) {
  if (!contains(text, "#")) return;
  const std::vector<HashLine> lines = hash_lines(text);
  const bool has_endif = std::ranges::any_of(lines, [](const HashLine& line) {
    return line.keyword == "endif" && (!line.is_spaced || line.arguments.empty());
  });
  for (const HashLine& line : lines) {
    if (!is_directive(line, has_endif)) continue;
    throw Error(locate(name, text, line.whole),
                "this line is for the C preprocessor, and the assembler would take it for a "
                "comment; give wavehone the output of `cc -E -x assembler-with-cpp`");
  }
}

}  // namespace wavehone::mc
