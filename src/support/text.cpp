#include "support/text.h"

#include <charconv>
#include <set>

#include <fmt/core.h>
#include <llvm/ADT/SmallVector.h>

namespace wavehone {

std::vector<std::string_view> split(std::string_view text, char separator) {
  llvm::SmallVector<llvm::StringRef, 16> parts;
  llvm::StringRef(text).split(parts, separator, /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  return {parts.begin(), parts.end()};
}

bool has_word(std::string_view words, std::string_view word) {
  if (word.empty()) return false;
  for (std::size_t at = words.find(word); at != std::string_view::npos;
       at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) {
      return true;
    }
  }
  return false;
}

std::optional<std::string> replace_first(std::string_view text, std::string_view from,
                                         std::string_view to) {
  const std::size_t at = text.find(from);
  if (at == std::string_view::npos) return {};
  return std::string(text).replace(at, from.size(), to);
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
  if (hexadecimal) text.remove_prefix(2);

  std::uint64_t magnitude = 0;
  const auto [stop, error] =
      std::from_chars(text.data(), text.data() + text.size(), magnitude, hexadecimal ? 16 : 10);
  if (error != std::errc() || stop != text.data() + text.size()) return {};
  return static_cast<std::int64_t>(negative ? -magnitude : magnitude);
}

std::vector<std::string> near_names(std::string_view misspelt, std::span<const std::string> names,
                                    std::size_t limit) {
  const std::size_t farthest = 1 + (misspelt.size() / 4);
  std::set<std::pair<std::size_t, std::string_view>> ranked;
  for (const std::string& name : names) {
    const std::size_t distance = llvm::StringRef(misspelt).edit_distance(name);
    if (distance <= farthest) ranked.emplace(distance, name);
  }
  std::vector<std::string> nearest;
  for (const auto& [distance, name] : ranked) {
    if (nearest.size() < limit) nearest.emplace_back(name);
  }
  return nearest;
}

std::string printable(std::string_view text) {
  std::string shown;
  for (const char each : text) {
    const auto code = static_cast<unsigned char>(each);
    const bool is_control = (code < ' ' && each != '\t') || code == 0x7f;
    shown += is_control ? fmt::format("\\x{:02x}", code) : std::string(1, each);
  }
  return shown;
}

std::string count_of(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace wavehone
