#include "formats/assembly/source_text.h"

#include <algorithm>

#include "formats/assembly/vgpr_annotations.h"
#include "mc/asm/lexical.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

constexpr auto npos = std::string_view::npos;

std::string first_word(std::string_view statement) {
  return to_lower(statement.substr(0, statement.find_first_of(" \t(")));
}

bool starts_line_comment(std::string_view text) {
  return text.starts_with(';') || text.starts_with("//");
}

/// Skips blanks, line breaks and comments.
std::size_t next_statement(std::string_view text, std::size_t at) {
  while ((at = text.find_first_not_of(" \t\r\n", at)) != npos) {
    const std::string_view rest = text.substr(at);
    if (!rest.starts_with("/*") && !starts_line_comment(rest) && rest[0] != '#') return at;
    at = rest[0] == '#' ? line_end(text, at) : at + mc::comment_or_string_length(rest);
  }
  return text.size();
}

}  // namespace

std::size_t line_start(std::string_view text, std::size_t at) {
  return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

std::size_t line_end(std::string_view text, std::size_t at) {
  return std::min(text.find_first_of("\r\n", at), text.size());
}

std::size_t statement_end(std::string_view text, std::size_t start) {
  std::size_t end = start;
  for (std::size_t at = start; at < text.size();) {
    const std::string_view rest = text.substr(at);
    if (rest[0] == '\n' || rest[0] == '\r' || starts_line_comment(rest)) break;
    at += std::max<std::size_t>(mc::comment_or_string_length(rest), 1);
    const bool is_comment = rest.starts_with("/*") && vgpr_annotation_length(rest) == 0;
    if (!is_blank(rest[0]) && !is_comment) end = at;
  }
  return end;
}

std::string_view comment_after(std::string_view text, std::size_t end) {
  const std::string_view rest = text.substr(end, line_end(text, end) - end);
  const std::string_view comment = trim(rest);
  const bool is_whole =
      starts_line_comment(comment) || (comment.starts_with("/*") && comment.ends_with("*/"));
  return is_whole ? rest : std::string_view();
}

std::size_t construct_end(std::string_view text, std::size_t start) {
  for (unsigned depth = 0;;) {
    const std::size_t end = statement_end(text, start);
    const std::string word = first_word(text.substr(start, end - start));
    if (has_word(".rept .rep .irp .irpc", word)) ++depth;
    if (word == ".endr" && depth > 0) --depth;
    start = next_statement(text, end);
    if (depth == 0 || start == text.size()) return end;
  }
}

std::string_view indentation_at(std::string_view text, std::size_t start) {
  const std::size_t line = line_start(text, start);
  const std::string_view before = text.substr(line, start - line);
  return before.find_first_not_of(" \t") == npos ? before : "\t";
}

std::string_view line_break_of(std::string_view text) {
  const std::size_t first = text.find('\n');
  return first != npos && first > 0 && text[first - 1] == '\r' ? "\r\n" : "\n";
}

}  // namespace wavehone::formats
