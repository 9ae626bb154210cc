#include "formats/mir/lexer.h"

#include <algorithm>

#include <fmt/core.h>

#include "support/text.h"

namespace wavehone::formats::mir {
namespace {

constexpr CharSet is_punctuation("\"`/(),:;=");

/// The place of the last letter of the `closer` that ends what opens at `start`.
std::size_t closing(std::string_view text, std::size_t start, std::string_view closer) {
  const std::size_t end = text.find(closer, start + closer.size());
  if (end == std::string_view::npos)
    throw SyntaxError{text.substr(start), fmt::format("there is no closing {}", closer)};
  return end + closer.size() - 1;
}

}  // namespace

Line::Line(std::string_view whole) : text(trim(whole)) {
  SmallVector<std::size_t, 8> open;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (!is_punctuation(letter)) continue;
    const std::string_view rest = text.substr(at);
    if (letter == ',') {
      if (open.empty()) commas.push_back(&text[at]);
    } else if (letter == ':') {
      if (open.empty() && rest.starts_with("::")) memory = std::min(memory, at);
    } else if (letter == '=') {
      if (open.empty()) equals = std::min(equals, at);
    } else if (letter == '(') {
      open.push_back(at);
    } else if (letter == ')') {
      if (open.empty()) throw SyntaxError{rest, "this parenthesis closes nothing"};
      open.pop_back();
    } else if (letter == ';') {
      if (open.empty()) text = trim(text.substr(0, at));
    } else if (letter != '/') {
      at = closing(text, at, rest.substr(0, 1));
    } else if (rest.starts_with("/*")) {
      if (open.empty()) comments.push_back(&text[at]);
      at = closing(text, at, "*/");
    }
  }
  if (!open.empty()) throw SyntaxError{text.substr(open.back()), "this parenthesis is not closed"};
}

std::string_view Line::before_comment(std::string_view part) const {
  const auto* const comment = std::ranges::lower_bound(comments, part.data());
  if (comment == comments.end()) return part;
  return trim(part.substr(0, static_cast<std::size_t>(*comment - part.data())));
}

}  // namespace wavehone::formats::mir
