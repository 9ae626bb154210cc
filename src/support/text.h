// Small operations on text.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <llvm/ADT/StringRef.h>

namespace wavehone {

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

inline std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

/// A set of characters, as a look-up table.
class CharSet {
 public:
  consteval explicit CharSet(std::string_view members, std::string_view more = {}) {
    for (const std::string_view list : {members, more}) {
      for (const char each : list) has_[static_cast<unsigned char>(each)] = true;
    }
  }
  constexpr bool operator()(char letter) const { return has_[static_cast<unsigned char>(letter)]; }

  /// The length of the longest prefix of `text` whose characters are all in the set.
  [[nodiscard]] constexpr std::size_t span(std::string_view text) const {
    std::size_t length = 0;
    while (length < text.size() && (*this)(text[length])) ++length;
    return length;
  }

 private:
  std::array<bool, 256> has_{};
};

inline constexpr std::string_view word_letters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
inline constexpr CharSet is_word_letter(word_letters);
inline constexpr CharSet is_blank(" \t\r\n");

constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

inline std::string to_lower(std::string_view text) { return llvm::StringRef(text).lower(); }

/// Takes the first line off `text`, and returns it without its line feed.
inline std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

/// The parts between separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Whether `word` is one of the space-separated `words`.
bool has_word(std::string_view words, std::string_view word);

/// `text` without the single or double quotes around it, if it has any.
constexpr std::string_view unquoted(std::string_view text) {
  const bool is_quoted = text.size() >= 2 && (text.front() == '"' || text.front() == '\'');
  return is_quoted ? text.substr(1, text.size() - 2) : text;
}

/// `text` with the first `from` replaced, or nothing if there is none.
std::optional<std::string> replace_first(std::string_view text, std::string_view from,
                                         std::string_view to);

/// A whole decimal or 0x-prefixed integer, with an optional minus sign.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// Up to `limit` of the `names` that are a few edits away from `misspelt`, nearest first.
std::vector<std::string> near_names(std::string_view misspelt, std::span<const std::string> names,
                                    std::size_t limit);

/// `text` with its control characters as escapes, so that it cannot steer a terminal.
std::string printable(std::string_view text);

/// "1 kernel", "2 kernels".
std::string count_of(std::size_t count, std::string_view noun);

}  // namespace wavehone
