#include "mc/asm/lexical.h"

#include <algorithm>

#include <llvm/ADT/StringExtras.h>

#include "support/text.h"

namespace wavehone::mc {
namespace {

constexpr CharSet is_name_letter(word_letters, ".$?");

/// After a name, `@` starts a relocation specifier.
std::size_t word_length(std::string_view text) {
  return text.starts_with('@') ? 1 + is_name_letter.span(text.substr(1))
                               : is_name_letter.span(text);
}

std::size_t string_length(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

}  // namespace

bool opens_conditional(std::string_view directive) {
  return has_word(
      ".if .ifb .ifc .ifdef .ifeq .ifeqs .ifge .ifgt .ifle .iflt .ifnb .ifnc .ifndef .ifne .ifnes "
      ".ifnotdef",
      directive);
}

std::size_t comment_or_string_length(std::string_view text) {
  if (text.starts_with('"')) return string_length(text);
  if (text.starts_with('\'') && text.size() >= 3 && text[2] == '\'') return 3;
  if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
  if (text.starts_with(';') || text.starts_with("//"))
    return std::min(text.find_first_of("\r\n"), text.size());
  return 0;
}

std::string_view first_name(std::string_view text) {
  if (text.starts_with('"')) return text.substr(0, string_length(text) - 1).substr(1);
  return text.empty() || llvm::isDigit(text[0]) ? "" : text.substr(0, word_length(text));
}

void for_each_name(std::string_view text, llvm::function_ref<void(std::string_view)> visit) {
  while (!text.empty()) {
    if (const std::string_view name = first_name(text); !name.empty()) visit(name);
    text.remove_prefix(
        std::max({comment_or_string_length(text), word_length(text), std::size_t{1}}));
  }
}

}  // namespace wavehone::mc
